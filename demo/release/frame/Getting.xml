<?xml version='1.0' encoding='UTF-8'?>
<frame ID="179" name="Getting" xmlns="http://framenet.icsi.berkeley.edu">
  <definition>&lt;def-root&gt;A Recipient comes to have a Theme, which may come from a Source.
&lt;ex&gt;&lt;fex name="Recipient"&gt;The club&lt;/fex&gt; &lt;t&gt;obtained&lt;/t&gt; &lt;fex name="Theme"&gt;a permit&lt;/fex&gt; &lt;fex name="Source"&gt;from the council&lt;/fex&gt; .&lt;/ex&gt;&lt;/def-root&gt;</definition>
  <FE ID="1406" name="Recipient" abbrev="Recipient" coreType="Core">
    <definition>&lt;def-root&gt;The one who ends up with the Theme.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="1407" name="Theme" abbrev="Theme" coreType="Core">
    <definition>&lt;def-root&gt;The thing that changes hands.&lt;/def-root&gt;</definition>
    <semType ID="68" name="Physical_object" />
  </FE>
  <FE ID="1408" name="Source" abbrev="Source" coreType="Peripheral">
    <definition>&lt;def-root&gt;The one who had the Theme before.&lt;/def-root&gt;</definition>
    <semType ID="151" name="Source" />
  </FE>
  <FE ID="1723" name="Time" abbrev="Time" coreType="Peripheral">
    <definition>&lt;def-root&gt;When it happens.&lt;/def-root&gt;</definition>
    <semType ID="141" name="Time" />
  </FE>
  <FE ID="1720" name="Place" abbrev="Place" coreType="Peripheral">
    <definition>&lt;def-root&gt;Where it happens.&lt;/def-root&gt;</definition>
    <semType ID="182" name="Locative_relation" />
  </FE>
  <lexUnit ID="4343" name="get.v" POS="V" status="Created">
    <definition>come to have</definition>
    <lexeme order="1" name="get" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
  <lexUnit ID="7499" name="obtain.v" POS="V" status="Created">
    <definition>come to have by effort</definition>
    <lexeme order="1" name="obtain" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
  <lexUnit ID="7500" name="acquire.v" POS="V" status="Created">
    <definition>come to own</definition>
    <lexeme order="1" name="acquire" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
</frame>
