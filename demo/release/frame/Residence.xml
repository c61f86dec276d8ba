<?xml version='1.0' encoding='UTF-8'?>
<frame ID="110" name="Residence" xmlns="http://framenet.icsi.berkeley.edu">
  <definition>&lt;def-root&gt;A Resident has a home at a Location, perhaps with a Co_resident.
&lt;ex&gt;&lt;fex name="Resident"&gt;Owls&lt;/fex&gt; &lt;t&gt;inhabit&lt;/t&gt; &lt;fex name="Location"&gt;the barn&lt;/fex&gt; .&lt;/ex&gt;
&lt;ex&gt;&lt;fex name="Resident"&gt;Ana&lt;/fex&gt; &lt;t&gt;lives&lt;/t&gt; &lt;fex name="Co_resident"&gt;with her uncle&lt;/fex&gt; . &lt;fex name="Location"&gt;INI&lt;/fex&gt;&lt;/ex&gt;&lt;/def-root&gt;</definition>
  <FE ID="535" name="Resident" abbrev="Resident" coreType="Core">
    <definition>&lt;def-root&gt;The one who lives at the Location.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="536" name="Location" abbrev="Location" coreType="Core">
    <definition>&lt;def-root&gt;The place where the Resident lives.&lt;/def-root&gt;</definition>
    <semType ID="54" name="Location" />
  </FE>
  <FE ID="537" name="Co_resident" abbrev="Co_resident" coreType="Core">
    <definition>&lt;def-root&gt;Someone who shares the home of the Resident.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="11199" name="Time" abbrev="Time" coreType="Peripheral">
    <definition>&lt;def-root&gt;When it happens.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="607" name="Manner" abbrev="Manner" coreType="Peripheral">
    <definition>&lt;def-root&gt;How it is done.&lt;/def-root&gt;</definition>
    <semType ID="173" name="Manner" />
  </FE>
  <FEcoreSet>
    <memberFE ID="537" name="Co_resident" />
    <memberFE ID="536" name="Location" />
  </FEcoreSet>
  <lexUnit ID="2220" name="live.v" POS="V" status="Created">
    <definition>have a home somewhere</definition>
    <lexeme order="1" name="live" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
  <lexUnit ID="2218" name="inhabit.v" POS="V" status="Created">
    <definition>have a place as a home</definition>
    <lexeme order="1" name="inhabit" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
  <lexUnit ID="2365" name="occupy.v" POS="V" status="Created">
    <definition>use a place as a home</definition>
    <lexeme order="1" name="occupy" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
  <lexUnit ID="2214" name="resident.n" POS="N" status="Created">
    <definition>someone who lives somewhere</definition>
    <lexeme order="1" name="resident" POS="N" headword="true" breakBefore="false" />
  </lexUnit>
</frame>
