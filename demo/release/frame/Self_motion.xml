<?xml version='1.0' encoding='UTF-8'?>
<frame ID="64" name="Self_motion" xmlns="http://framenet.icsi.berkeley.edu">
  <definition>&lt;def-root&gt;A Self_mover changes place by its own effort.
&lt;ex&gt;&lt;fex name="Self_mover"&gt;The twins&lt;/fex&gt; &lt;t&gt;walked&lt;/t&gt; &lt;fex name="Path"&gt;along the canal&lt;/fex&gt; .&lt;/ex&gt;&lt;/def-root&gt;</definition>
  <FE ID="285" name="Self_mover" abbrev="Self_mover" coreType="Core">
    <definition>&lt;def-root&gt;The living thing that moves.&lt;/def-root&gt;</definition>
    <semType ID="5" name="Sentient" />
  </FE>
  <FE ID="286" name="Source" abbrev="Source" coreType="Core">
    <definition>&lt;def-root&gt;Where the movement starts.&lt;/def-root&gt;</definition>
    <semType ID="151" name="Source" />
  </FE>
  <FE ID="287" name="Path" abbrev="Path" coreType="Core">
    <definition>&lt;def-root&gt;What the movement passes.&lt;/def-root&gt;</definition>
    <semType ID="152" name="Path" />
  </FE>
  <FE ID="288" name="Goal" abbrev="Goal" coreType="Core">
    <definition>&lt;def-root&gt;Where the movement ends.&lt;/def-root&gt;</definition>
    <semType ID="153" name="Goal" />
  </FE>
  <FE ID="1977" name="Time" abbrev="Time" coreType="Peripheral">
    <definition>&lt;def-root&gt;When it happens.&lt;/def-root&gt;</definition>
    <semType ID="141" name="Time" />
  </FE>
  <FE ID="289" name="Manner" abbrev="Manner" coreType="Peripheral">
    <definition>&lt;def-root&gt;How it is done.&lt;/def-root&gt;</definition>
    <semType ID="173" name="Manner" />
  </FE>
  <FEcoreSet>
    <memberFE ID="288" name="Goal" />
    <memberFE ID="287" name="Path" />
    <memberFE ID="286" name="Source" />
  </FEcoreSet>
  <lexUnit ID="8350" name="walk.v" POS="V" status="Created">
    <definition>go on foot</definition>
    <lexeme order="1" name="walk" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
  <lexUnit ID="1245" name="swim.v" POS="V" status="Created">
    <definition>go through water by moving the body</definition>
    <lexeme order="1" name="swim" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
  <lexUnit ID="1207" name="run.v" POS="V" status="Created">
    <definition>go fast on foot</definition>
    <lexeme order="1" name="run" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
</frame>
