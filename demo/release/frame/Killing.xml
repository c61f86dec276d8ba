<?xml version='1.0' encoding='UTF-8'?>
<frame ID="590" name="Killing" xmlns="http://framenet.icsi.berkeley.edu">
  <definition>&lt;def-root&gt;A Killer or a Cause ends the life of a Victim.
&lt;ex&gt;&lt;fex name="Cause"&gt;The drought&lt;/fex&gt; &lt;t&gt;killed&lt;/t&gt; &lt;fex name="Victim"&gt;the seedlings&lt;/fex&gt; .&lt;/ex&gt;&lt;/def-root&gt;</definition>
  <FE ID="4450" name="Killer" abbrev="Killer" coreType="Core">
    <definition>&lt;def-root&gt;The one who ends the life of the Victim.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="4451" name="Victim" abbrev="Victim" coreType="Core">
    <definition>&lt;def-root&gt;The living thing that dies.&lt;/def-root&gt;</definition>
    <semType ID="5" name="Sentient" />
  </FE>
  <FE ID="4452" name="Cause" abbrev="Cause" coreType="Core">
    <definition>&lt;def-root&gt;The event or force that ends the life of the Victim.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="4480" name="Instrument" abbrev="Instrument" coreType="Core">
    <definition>&lt;def-root&gt;The tool that the Killer uses.&lt;/def-root&gt;</definition>
    <semType ID="70" name="Physical_entity" />
  </FE>
  <FE ID="4457" name="Time" abbrev="Time" coreType="Peripheral">
    <definition>&lt;def-root&gt;When it happens.&lt;/def-root&gt;</definition>
    <semType ID="141" name="Time" />
  </FE>
  <FE ID="4456" name="Place" abbrev="Place" coreType="Peripheral">
    <definition>&lt;def-root&gt;Where it happens.&lt;/def-root&gt;</definition>
    <semType ID="182" name="Locative_relation" />
  </FE>
  <FEcoreSet>
    <memberFE ID="4450" name="Killer" />
    <memberFE ID="4480" name="Instrument" />
  </FEcoreSet>
  <lexUnit ID="8630" name="kill.v" POS="V" status="Created">
    <definition>cause to die</definition>
    <lexeme order="1" name="kill" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
  <lexUnit ID="8639" name="murder.v" POS="V" status="Created">
    <definition>kill a person on purpose</definition>
    <lexeme order="1" name="murder" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
</frame>
