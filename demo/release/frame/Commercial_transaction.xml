<?xml version='1.0' encoding='UTF-8'?>
<frame ID="177" name="Commercial_transaction" xmlns="http://framenet.icsi.berkeley.edu">
  <definition>&lt;def-root&gt;A whole trade: Goods go to the Buyer, and Money goes to the Seller.&lt;/def-root&gt;</definition>
  <FE ID="1380" name="Buyer" abbrev="Buyer" coreType="Core">
    <definition>&lt;def-root&gt;The one who pays the Money.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="1385" name="Seller" abbrev="Seller" coreType="Core">
    <definition>&lt;def-root&gt;The one who is paid the Money.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="1381" name="Goods" abbrev="Goods" coreType="Core">
    <definition>&lt;def-root&gt;The thing that is paid for.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="1383" name="Money" abbrev="Money" coreType="Core">
    <definition>&lt;def-root&gt;What is paid for the Goods.&lt;/def-root&gt;</definition>
  </FE>
  <lexUnit ID="11459" name="transaction.n" POS="N" status="Created">
    <definition>one trade</definition>
    <lexeme order="1" name="transaction" POS="N" headword="true" breakBefore="false" />
  </lexUnit>
</frame>
