<?xml version='1.0' encoding='UTF-8'?>
<frame ID="53" name="Death" xmlns="http://framenet.icsi.berkeley.edu">
  <definition>&lt;def-root&gt;The life of a Protagonist ends.
&lt;ex&gt;&lt;fex name="Protagonist"&gt;The elm&lt;/fex&gt; &lt;t&gt;died&lt;/t&gt; &lt;fex name="Explanation"&gt;of a fungus&lt;/fex&gt; .&lt;/ex&gt;&lt;/def-root&gt;</definition>
  <FE ID="218" name="Protagonist" abbrev="Protagonist" coreType="Core">
    <definition>&lt;def-root&gt;The living thing that dies.&lt;/def-root&gt;</definition>
    <semType ID="5" name="Sentient" />
  </FE>
  <FE ID="219" name="Explanation" abbrev="Explanation" coreType="Extra-Thematic">
    <definition>&lt;def-root&gt;The event or force that ends the life of the Protagonist.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="1842" name="Time" abbrev="Time" coreType="Peripheral">
    <definition>&lt;def-root&gt;When it happens.&lt;/def-root&gt;</definition>
    <semType ID="141" name="Time" />
  </FE>
  <FE ID="1840" name="Place" abbrev="Place" coreType="Peripheral">
    <definition>&lt;def-root&gt;Where it happens.&lt;/def-root&gt;</definition>
    <semType ID="182" name="Locative_relation" />
  </FE>
  <lexUnit ID="924" name="die.v" POS="V" status="Created">
    <definition>stop living</definition>
    <lexeme order="1" name="die" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
  <lexUnit ID="933" name="perish.v" POS="V" status="Created">
    <definition>die in a disaster</definition>
    <lexeme order="1" name="perish" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
  <lexUnit ID="922" name="death.n" POS="N" status="Created">
    <definition>the end of a life</definition>
    <lexeme order="1" name="death" POS="N" headword="true" breakBefore="false" />
  </lexUnit>
</frame>
