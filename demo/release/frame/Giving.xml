<?xml version='1.0' encoding='UTF-8'?>
<frame ID="139" name="Giving" xmlns="http://framenet.icsi.berkeley.edu">
  <definition>&lt;def-root&gt;A Donor lets a Recipient have a Theme.
&lt;ex&gt;&lt;fex name="Donor"&gt;The mayor&lt;/fex&gt; &lt;t&gt;gave&lt;/t&gt; &lt;fex name="Theme"&gt;a medal&lt;/fex&gt; &lt;fex name="Recipient"&gt;to the diver&lt;/fex&gt; .&lt;/ex&gt;&lt;/def-root&gt;</definition>
  <FE ID="1052" name="Donor" abbrev="Donor" coreType="Core">
    <definition>&lt;def-root&gt;The one who had the Theme and parts with it.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="1053" name="Recipient" abbrev="Recipient" coreType="Core">
    <definition>&lt;def-root&gt;The one who ends up with the Theme.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="1054" name="Theme" abbrev="Theme" coreType="Core">
    <definition>&lt;def-root&gt;The thing that changes hands.&lt;/def-root&gt;</definition>
    <semType ID="68" name="Physical_object" />
  </FE>
  <FE ID="1682" name="Time" abbrev="Time" coreType="Peripheral">
    <definition>&lt;def-root&gt;When it happens.&lt;/def-root&gt;</definition>
    <semType ID="141" name="Time" />
  </FE>
  <FE ID="1680" name="Place" abbrev="Place" coreType="Peripheral">
    <definition>&lt;def-root&gt;Where it happens.&lt;/def-root&gt;</definition>
    <semType ID="182" name="Locative_relation" />
  </FE>
  <lexUnit ID="4344" name="give.v" POS="V" status="Created">
    <definition>let another have</definition>
    <lexeme order="1" name="give" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
  <lexUnit ID="5344" name="donate.v" POS="V" status="Created">
    <definition>give to a good cause</definition>
    <lexeme order="1" name="donate" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
  <lexUnit ID="5369" name="hand over.v" POS="V" status="Created">
    <definition>give up into the hands of another</definition>
    <lexeme order="1" name="hand" POS="V" headword="true" breakBefore="false" />
    <lexeme order="2" name="over" POS="ADV" headword="false" breakBefore="true" />
  </lexUnit>
</frame>
