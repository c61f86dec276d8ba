<?xml version='1.0' encoding='UTF-8'?>
<frame ID="172" name="Commerce_sell" xmlns="http://framenet.icsi.berkeley.edu">
  <definition>&lt;def-root&gt;A Seller gives Goods to a Buyer for Money, as the Seller sees it.
&lt;ex&gt;&lt;fex name="Seller"&gt;The potter&lt;/fex&gt; &lt;t&gt;sold&lt;/t&gt; &lt;fex name="Goods"&gt;a vase&lt;/fex&gt; &lt;fex name="Buyer"&gt;to a tourist&lt;/fex&gt; .&lt;/ex&gt;&lt;/def-root&gt;</definition>
  <FE ID="1401" name="Seller" abbrev="Seller" coreType="Core">
    <definition>&lt;def-root&gt;The one who had the Goods and is paid.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="1396" name="Buyer" abbrev="Buyer" coreType="Core">
    <definition>&lt;def-root&gt;The one who pays and ends up with the Goods.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="1397" name="Goods" abbrev="Goods" coreType="Core">
    <definition>&lt;def-root&gt;The thing that is paid for and changes hands.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="1399" name="Money" abbrev="Money" coreType="Peripheral">
    <definition>&lt;def-root&gt;What is paid for the Goods.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="1727" name="Time" abbrev="Time" coreType="Peripheral">
    <definition>&lt;def-root&gt;When it happens.&lt;/def-root&gt;</definition>
    <semType ID="141" name="Time" />
  </FE>
  <FE ID="1724" name="Place" abbrev="Place" coreType="Peripheral">
    <definition>&lt;def-root&gt;Where it happens.&lt;/def-root&gt;</definition>
    <semType ID="182" name="Locative_relation" />
  </FE>
  <lexUnit ID="2986" name="sell.v" POS="V" status="Created">
    <definition>give for payment</definition>
    <lexeme order="1" name="sell" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
  <lexUnit ID="8745" name="sale.n" POS="N" status="Created">
    <definition>an act of selling</definition>
    <lexeme order="1" name="sale" POS="N" headword="true" breakBefore="false" />
  </lexUnit>
</frame>
