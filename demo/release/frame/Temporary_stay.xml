<?xml version='1.0' encoding='UTF-8'?>
<frame ID="1885" name="Temporary_stay" xmlns="http://framenet.icsi.berkeley.edu">
  <definition>&lt;def-root&gt;A Guest sleeps at a Location for a Duration, away from home.
&lt;ex&gt;&lt;fex name="Guest"&gt;The pilots&lt;/fex&gt; &lt;t&gt;stayed&lt;/t&gt; &lt;fex name="Location"&gt;at the inn&lt;/fex&gt; &lt;fex name="Duration"&gt;for a week&lt;/fex&gt; .&lt;/ex&gt;
&lt;ex&gt;&lt;fex name="Guest"&gt;Ana&lt;/fex&gt; &lt;t&gt;lodged&lt;/t&gt; &lt;fex name="Host"&gt;with a widow&lt;/fex&gt; .&lt;/ex&gt;&lt;/def-root&gt;</definition>
  <FE ID="11174" name="Guest" abbrev="Guest" coreType="Core">
    <definition>&lt;def-root&gt;The one who lives at the Location for a while.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="11175" name="Location" abbrev="Location" coreType="Core">
    <definition>&lt;def-root&gt;The place where the Guest sleeps.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="11176" name="Duration" abbrev="Duration" coreType="Core">
    <definition>&lt;def-root&gt;How long it lasts.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="11184" name="Host" abbrev="Host" coreType="Core">
    <definition>&lt;def-root&gt;The one who takes the Guest in.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="11183" name="Time" abbrev="Time" coreType="Peripheral">
    <definition>&lt;def-root&gt;When it happens.&lt;/def-root&gt;</definition>
  </FE>
  <FEcoreSet>
    <memberFE ID="11175" name="Location" />
    <memberFE ID="11184" name="Host" />
  </FEcoreSet>
  <lexUnit ID="13972" name="stay.v" POS="V" status="Created">
    <definition>live somewhere for a short time</definition>
    <lexeme order="1" name="stay" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
  <lexUnit ID="13974" name="lodge.v" POS="V" status="Created">
    <definition>sleep in the house of another</definition>
    <lexeme order="1" name="lodge" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
</frame>
