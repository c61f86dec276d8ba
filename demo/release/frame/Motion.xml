<?xml version='1.0' encoding='UTF-8'?>
<frame ID="7" name="Motion" xmlns="http://framenet.icsi.berkeley.edu">
  <definition>&lt;def-root&gt;A Theme changes place, from a Source along a Path to a Goal.
&lt;ex&gt;&lt;fex name="Theme"&gt;The barrel&lt;/fex&gt; &lt;t&gt;rolled&lt;/t&gt; &lt;fex name="Goal"&gt;into the ditch&lt;/fex&gt; .&lt;/ex&gt;&lt;/def-root&gt;</definition>
  <FE ID="26" name="Theme" abbrev="Theme" coreType="Core">
    <definition>&lt;def-root&gt;The thing that moves.&lt;/def-root&gt;</definition>
    <semType ID="68" name="Physical_object" />
  </FE>
  <FE ID="27" name="Source" abbrev="Source" coreType="Core">
    <definition>&lt;def-root&gt;Where the movement starts.&lt;/def-root&gt;</definition>
    <semType ID="151" name="Source" />
  </FE>
  <FE ID="28" name="Path" abbrev="Path" coreType="Core">
    <definition>&lt;def-root&gt;What the movement passes.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="29" name="Goal" abbrev="Goal" coreType="Core">
    <definition>&lt;def-root&gt;Where the movement ends.&lt;/def-root&gt;</definition>
    <semType ID="153" name="Goal" />
  </FE>
  <FE ID="1970" name="Time" abbrev="Time" coreType="Peripheral">
    <definition>&lt;def-root&gt;When it happens.&lt;/def-root&gt;</definition>
    <semType ID="141" name="Time" />
  </FE>
  <FE ID="3092" name="Manner" abbrev="Manner" coreType="Peripheral">
    <definition>&lt;def-root&gt;How it is done.&lt;/def-root&gt;</definition>
    <semType ID="173" name="Manner" />
  </FE>
  <FEcoreSet>
    <memberFE ID="27" name="Source" />
    <memberFE ID="29" name="Goal" />
    <memberFE ID="28" name="Path" />
  </FEcoreSet>
  <lexUnit ID="6164" name="drift.v" POS="V" status="Created">
    <definition>move with wind or water</definition>
    <lexeme order="1" name="drift" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
  <lexUnit ID="6263" name="roll.v" POS="V" status="Created">
    <definition>move by turning over</definition>
    <lexeme order="1" name="roll" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
  <lexUnit ID="6" name="move.v" POS="V" status="Created">
    <definition>change place</definition>
    <lexeme order="1" name="move" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
</frame>
