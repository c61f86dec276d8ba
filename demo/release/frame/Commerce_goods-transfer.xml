<?xml version='1.0' encoding='UTF-8'?>
<frame ID="211" name="Commerce_goods-transfer" xmlns="http://framenet.icsi.berkeley.edu">
  <definition>&lt;def-root&gt;The half of a trade in which Goods pass from the Seller to the Buyer, from no point of view.&lt;/def-root&gt;</definition>
  <FE ID="1699" name="Buyer" abbrev="Buyer" coreType="Core">
    <definition>&lt;def-root&gt;The one who ends up with the Goods.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="1704" name="Seller" abbrev="Seller" coreType="Core">
    <definition>&lt;def-root&gt;The one who had the Goods.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="1700" name="Goods" abbrev="Goods" coreType="Core">
    <definition>&lt;def-root&gt;The thing that changes hands.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="1702" name="Money" abbrev="Money" coreType="Core">
    <definition>&lt;def-root&gt;What is paid for the Goods.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="1709" name="Time" abbrev="Time" coreType="Peripheral">
    <definition>&lt;def-root&gt;When it happens.&lt;/def-root&gt;</definition>
    <semType ID="141" name="Time" />
  </FE>
  <FE ID="1710" name="Place" abbrev="Place" coreType="Peripheral">
    <definition>&lt;def-root&gt;Where it happens.&lt;/def-root&gt;</definition>
    <semType ID="182" name="Locative_relation" />
  </FE>
</frame>
