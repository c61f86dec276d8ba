<?xml version='1.0' encoding='UTF-8'?>
<fullTextAnnotation xmlns="http://framenet.icsi.berkeley.edu">
  <header>
    <corpus ID="1" name="Demo">
      <document ID="4" name="Valley" description="Valley" />
    </corpus>
  </header>
  <sentence ID="35" sentNo="1" corpID="1" docID="4" paragNo="1">
    <text>Shepherds settled the valley .</text>
    <annotationSet ID="1035" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="NNS" start="0" end="8" />
        <label name="VBD" start="10" end="16" />
        <label name="DT" start="18" end="20" />
        <label name="NN" start="22" end="27" />
        <label name="." start="29" end="29" />
      </layer>
    </annotationSet>
    <annotationSet ID="34" status="MANUAL" frameID="1794" frameName="Colonization" luID="13578" luName="settle.v">
      <layer rank="1" name="Target">
        <label name="Target" start="10" end="16" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Colonists" start="0" end="8" feID="10637" />
        <label name="New_area" start="18" end="27" feID="10639" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="8" />
        <label name="Obj" start="18" end="27" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="8" />
        <label name="NP" start="18" end="27" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="36" sentNo="2" corpID="1" docID="4" paragNo="1">
    <text>Their children live in stone huts .</text>
    <annotationSet ID="1036" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="PRP$" start="0" end="4" />
        <label name="NNS" start="6" end="13" />
        <label name="VBP" start="15" end="18" />
        <label name="IN" start="20" end="21" />
        <label name="NN" start="23" end="27" />
        <label name="NNS" start="29" end="32" />
        <label name="." start="34" end="34" />
      </layer>
    </annotationSet>
    <annotationSet ID="35" status="MANUAL" frameID="110" frameName="Residence" luID="2220" luName="live.v">
      <layer rank="1" name="Target">
        <label name="Target" start="15" end="18" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Resident" start="0" end="13" feID="535" />
        <label name="Location" start="20" end="32" feID="536" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="13" />
        <label name="Dep" start="20" end="32" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="13" />
        <label name="PP" start="20" end="32" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="37" sentNo="3" corpID="1" docID="4" paragNo="1">
    <text>A wolf killed three lambs .</text>
    <annotationSet ID="1037" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="0" />
        <label name="NN" start="2" end="5" />
        <label name="VBD" start="7" end="12" />
        <label name="CD" start="14" end="18" />
        <label name="NNS" start="20" end="24" />
        <label name="." start="26" end="26" />
      </layer>
    </annotationSet>
    <annotationSet ID="36" status="MANUAL" frameID="590" frameName="Killing" luID="8630" luName="kill.v">
      <layer rank="1" name="Target">
        <label name="Target" start="7" end="12" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Killer" start="0" end="5" feID="4450" />
        <label name="Victim" start="14" end="24" feID="4451" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="5" />
        <label name="Obj" start="14" end="24" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="5" />
        <label name="NP" start="14" end="24" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="38" sentNo="4" corpID="1" docID="4" paragNo="1">
    <text>The village got a bridge in 1902 .</text>
    <annotationSet ID="1038" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="2" />
        <label name="NN" start="4" end="10" />
        <label name="VBD" start="12" end="14" />
        <label name="DT" start="16" end="16" />
        <label name="NN" start="18" end="23" />
        <label name="IN" start="25" end="26" />
        <label name="CD" start="28" end="31" />
        <label name="." start="33" end="33" />
      </layer>
    </annotationSet>
    <annotationSet ID="37" status="MANUAL" frameID="179" frameName="Getting" luID="4343" luName="get.v">
      <layer rank="1" name="Target">
        <label name="Target" start="12" end="14" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Recipient" start="0" end="10" feID="1406" />
        <label name="Theme" start="16" end="23" feID="1407" />
        <label name="Time" start="25" end="31" feID="1723" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="10" />
        <label name="Obj" start="16" end="23" />
        <label name="Dep" start="25" end="31" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="10" />
        <label name="NP" start="16" end="23" />
        <label name="PP" start="25" end="31" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="39" sentNo="5" corpID="1" docID="4" paragNo="1">
    <text>A painter rented the barn from the miller .</text>
    <annotationSet ID="1039" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="0" />
        <label name="NN" start="2" end="8" />
        <label name="VBD" start="10" end="15" />
        <label name="DT" start="17" end="19" />
        <label name="NN" start="21" end="24" />
        <label name="IN" start="26" end="29" />
        <label name="DT" start="31" end="33" />
        <label name="NNP" start="35" end="40" />
        <label name="." start="42" end="42" />
      </layer>
    </annotationSet>
    <annotationSet ID="38" status="MANUAL" frameID="1728" frameName="Renting" luID="13155" luName="rent.v">
      <layer rank="1" name="Target">
        <label name="Target" start="10" end="15" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Lessee" start="0" end="8" feID="9986" />
        <label name="Goods" start="17" end="24" feID="9987" />
        <label name="Lessor" start="26" end="40" feID="9991" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="8" />
        <label name="Obj" start="17" end="24" />
        <label name="Dep" start="26" end="40" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="8" />
        <label name="NP" start="17" end="24" />
        <label name="PP" start="26" end="40" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="40" sentNo="6" corpID="1" docID="4" paragNo="1">
    <text>The painter gave a portrait to the school .</text>
    <annotationSet ID="1040" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="2" />
        <label name="NN" start="4" end="10" />
        <label name="VBD" start="12" end="15" />
        <label name="DT" start="17" end="17" />
        <label name="NN" start="19" end="26" />
        <label name="IN" start="28" end="29" />
        <label name="DT" start="31" end="33" />
        <label name="NN" start="35" end="40" />
        <label name="." start="42" end="42" />
      </layer>
    </annotationSet>
    <annotationSet ID="39" status="MANUAL" frameID="139" frameName="Giving" luID="4344" luName="give.v">
      <layer rank="1" name="Target">
        <label name="Target" start="12" end="15" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Donor" start="0" end="10" feID="1052" />
        <label name="Theme" start="17" end="26" feID="1054" />
        <label name="Recipient" start="28" end="40" feID="1053" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="10" />
        <label name="Obj" start="17" end="26" />
        <label name="Dep" start="28" end="40" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="10" />
        <label name="NP" start="17" end="26" />
        <label name="PP" start="28" end="40" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="41" sentNo="7" corpID="1" docID="4" paragNo="1">
    <text>Pilgrims walk over the pass .</text>
    <annotationSet ID="1041" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="NNS" start="0" end="7" />
        <label name="VBP" start="9" end="12" />
        <label name="IN" start="14" end="17" />
        <label name="DT" start="19" end="21" />
        <label name="NN" start="23" end="26" />
        <label name="." start="28" end="28" />
      </layer>
    </annotationSet>
    <annotationSet ID="40" status="MANUAL" frameID="64" frameName="Self_motion" luID="8350" luName="walk.v">
      <layer rank="1" name="Target">
        <label name="Target" start="9" end="12" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Self_mover" start="0" end="7" feID="285" />
        <label name="Path" start="14" end="26" feID="287" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="7" />
        <label name="Dep" start="14" end="26" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="7" />
        <label name="PP" start="14" end="26" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="42" sentNo="8" corpID="1" docID="4" paragNo="1">
    <text>Tourists ride the bus to the summit .</text>
    <annotationSet ID="1042" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="NNS" start="0" end="7" />
        <label name="VBP" start="9" end="12" />
        <label name="DT" start="14" end="16" />
        <label name="NN" start="18" end="20" />
        <label name="IN" start="22" end="23" />
        <label name="DT" start="25" end="27" />
        <label name="NN" start="29" end="34" />
        <label name="." start="36" end="36" />
      </layer>
    </annotationSet>
    <annotationSet ID="41" status="MANUAL" frameID="690" frameName="Ride_vehicle" luID="8752" luName="ride.v">
      <layer rank="1" name="Target">
        <label name="Target" start="9" end="12" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Theme" start="0" end="7" feID="4563" />
        <label name="Vehicle" start="14" end="20" feID="4564" />
        <label name="Goal" start="22" end="34" feID="4568" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="7" />
        <label name="Obj" start="14" end="20" />
        <label name="Dep" start="22" end="34" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="7" />
        <label name="NP" start="14" end="20" />
        <label name="PP" start="22" end="34" />
      </layer>
    </annotationSet>
  </sentence>
</fullTextAnnotation>
