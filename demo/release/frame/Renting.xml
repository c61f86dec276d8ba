<?xml version='1.0' encoding='UTF-8'?>
<frame ID="1728" name="Renting" xmlns="http://framenet.icsi.berkeley.edu">
  <definition>&lt;def-root&gt;A Lessee pays a Lessor to use Goods for a Duration.
&lt;ex&gt;&lt;fex name="Lessee"&gt;The band&lt;/fex&gt; &lt;t&gt;rented&lt;/t&gt; &lt;fex name="Goods"&gt;a van&lt;/fex&gt; &lt;fex name="Lessor"&gt;from a garage&lt;/fex&gt; .&lt;/ex&gt;&lt;/def-root&gt;</definition>
  <FE ID="9986" name="Lessee" abbrev="Lessee" coreType="Core">
    <definition>&lt;def-root&gt;The one who pays to use the Goods.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="9987" name="Goods" abbrev="Goods" coreType="Core">
    <definition>&lt;def-root&gt;The thing that is paid for and used.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="9991" name="Lessor" abbrev="Lessor" coreType="Peripheral">
    <definition>&lt;def-root&gt;The one who owns the Goods and is paid.&lt;/def-root&gt;</definition>
    <semType ID="151" name="Source" />
  </FE>
  <FE ID="9989" name="Money" abbrev="Money" coreType="Peripheral">
    <definition>&lt;def-root&gt;What is paid for the Goods.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="9999" name="Duration" abbrev="Duration" coreType="Peripheral">
    <definition>&lt;def-root&gt;How long it lasts.&lt;/def-root&gt;</definition>
    <semType ID="142" name="Duration" />
  </FE>
  <FE ID="9996" name="Time" abbrev="Time" coreType="Peripheral">
    <definition>&lt;def-root&gt;When it happens.&lt;/def-root&gt;</definition>
    <semType ID="141" name="Time" />
  </FE>
  <lexUnit ID="13155" name="rent.v" POS="V" status="Created">
    <definition>pay to use for a time</definition>
    <lexeme order="1" name="rent" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
  <lexUnit ID="13154" name="lease.v" POS="V" status="Created">
    <definition>rent under a contract</definition>
    <lexeme order="1" name="lease" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
</frame>
