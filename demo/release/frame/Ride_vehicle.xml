<?xml version='1.0' encoding='UTF-8'?>
<frame ID="690" name="Ride_vehicle" xmlns="http://framenet.icsi.berkeley.edu">
  <definition>&lt;def-root&gt;A Theme travels in a Vehicle that someone else steers.&lt;/def-root&gt;</definition>
  <FE ID="4563" name="Theme" abbrev="Theme" coreType="Core">
    <definition>&lt;def-root&gt;The passenger that moves.&lt;/def-root&gt;</definition>
    <semType ID="68" name="Physical_object" />
  </FE>
  <FE ID="4564" name="Vehicle" abbrev="Vehicle" coreType="Core">
    <definition>&lt;def-root&gt;What carries the Theme.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="4565" name="Source" abbrev="Source" coreType="Core">
    <definition>&lt;def-root&gt;Where the movement starts.&lt;/def-root&gt;</definition>
    <semType ID="151" name="Source" />
  </FE>
  <FE ID="4567" name="Path" abbrev="Path" coreType="Core">
    <definition>&lt;def-root&gt;What the movement passes.&lt;/def-root&gt;</definition>
  </FE>
  <FE ID="4568" name="Goal" abbrev="Goal" coreType="Core">
    <definition>&lt;def-root&gt;Where the movement ends.&lt;/def-root&gt;</definition>
    <semType ID="153" name="Goal" />
  </FE>
  <FEcoreSet>
    <memberFE ID="4568" name="Goal" />
    <memberFE ID="4567" name="Path" />
    <memberFE ID="4565" name="Source" />
  </FEcoreSet>
  <lexUnit ID="8752" name="ride.v" POS="V" status="Created">
    <definition>travel as a passenger</definition>
    <lexeme order="1" name="ride" POS="V" headword="true" breakBefore="false" />
  </lexUnit>
</frame>
