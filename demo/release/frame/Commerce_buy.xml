<?xml version='1.0' encoding='UTF-8'?>
<frame ID="171" name="Commerce_buy" xmlns="http://framenet.icsi.berkeley.edu">
  <definition>&lt;def-root&gt;A Buyer gets Goods from a Seller for Money, as the Buyer sees it.
&lt;ex&gt;&lt;fex name="Buyer"&gt;The school&lt;/fex&gt; &lt;t&gt;bought&lt;/t&gt; &lt;fex name="Goods"&gt;a piano&lt;/fex&gt; &lt;fex name="Seller"&gt;from a dealer&lt;/fex&gt; .&lt;/ex&gt;&lt;/def-root&gt;</definition>
  <FE ID="1389" name="Buyer" abbrev="Buyer" coreType="Core">
    <definition>&lt;def-root&gt;The one who pays and ends up with the Goods.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="1390" name="Goods" abbrev="Goods" coreType="Core">
    <definition>&lt;def-root&gt;The thing that is paid for and changes hands.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="1394" name="Seller" abbrev="Seller" coreType="Peripheral">
    <definition>&lt;def-root&gt;The one who had the Goods and is paid.&lt;/def-root&gt;</definition>
    <semType ID="151" name="Source" />
  </FE>
  <FE ID="1392" name="Money" abbrev="Money" coreType="Peripheral">
    <definition>&lt;def-root&gt;What is paid for the Goods.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="1737" name="Time" abbrev="Time" coreType="Peripheral">
    <definition>&lt;def-root&gt;When it happens.&lt;/def-root&gt;</definition>
    <semType ID="141" name="Time" />
  </FE>
  <FE ID="1734" name="Place" abbrev="Place" coreType="Peripheral">
    <definition>&lt;def-root&gt;Where it happens.&lt;/def-root&gt;</definition>
    <semType ID="182" name="Locative_relation" />
  </FE>
  <lexUnit ID="2966" name="buy.v" POS="V" status="Created">
    <definition>get by paying</definition>
    <lexeme order="1" name="buy" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
  <lexUnit ID="2971" name="purchase.v" POS="V" status="Created">
    <definition>get by paying, in formal style</definition>
    <lexeme order="1" name="purchase" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
  <lexUnit ID="2973" name="purchase [act].n" POS="N" status="Created">
    <definition>an act of buying</definition>
    <lexeme order="1" name="purchase" POS="N" headword="true" breakBefore="false" />
  </lexUnit>
</frame>
