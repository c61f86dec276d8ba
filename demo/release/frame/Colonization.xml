<?xml version='1.0' encoding='UTF-8'?>
<frame ID="1794" name="Colonization" xmlns="http://framenet.icsi.berkeley.edu">
  <definition>&lt;def-root&gt;Colonists leave their Homeland and make a New_area their own.
&lt;ex&gt;&lt;fex name="Colonists"&gt;Beavers&lt;/fex&gt; &lt;t&gt;colonized&lt;/t&gt; &lt;fex name="New_area"&gt;the upper lake&lt;/fex&gt; .&lt;/ex&gt;&lt;/def-root&gt;</definition>
  <FE ID="10637" name="Colonists" abbrev="Colonists" coreType="Core">
    <definition>&lt;def-root&gt;The group that comes to live in the New_area.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="10638" name="Homeland" abbrev="Homeland" coreType="Core">
    <definition>&lt;def-root&gt;The place that the Colonists come from.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="10639" name="New_area" abbrev="New_area" coreType="Core">
    <definition>&lt;def-root&gt;The place where the Colonists come to live.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="10640" name="Time" abbrev="Time" coreType="Peripheral">
    <definition>&lt;def-root&gt;When it happens.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="10642" name="Purpose" abbrev="Purpose" coreType="Peripheral">
    <definition>&lt;def-root&gt;What the Colonists hope to gain.&lt;/def-root&gt;</definition>
  </FE>
  <lexUnit ID="13574" name="colonize.v" POS="V" status="Created">
    <definition>take over a place by living there</definition>
    <lexeme order="1" name="colonize" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
  <lexUnit ID="13578" name="settle.v" POS="V" status="Created">
    <definition>be among the first to live in a place</definition>
    <lexeme order="1" name="settle" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
</frame>
