<?xml version='1.0' encoding='UTF-8'?>
<fullTextAnnotation xmlns="http://framenet.icsi.berkeley.edu">
  <header>
    <corpus ID="1" name="Demo">
      <document ID="1" name="Frontier" description="Frontier" />
    </corpus>
  </header>
  <sentence ID="1" sentNo="1" corpID="1" docID="1" paragNo="1">
    <text>Humans colonized the moon .</text>
    <annotationSet ID="1001" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="NNS" start="0" end="5" />
        <label name="VBD" start="7" end="15" />
        <label name="DT" start="17" end="19" />
        <label name="NN" start="21" end="24" />
        <label name="." start="26" end="26" />
      </layer>
    </annotationSet>
    <annotationSet ID="1" status="MANUAL" frameID="1794" frameName="Colonization" luID="13574" luName="colonize.v">
      <layer rank="1" name="Target">
        <label name="Target" start="7" end="15" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Colonists" start="0" end="5" feID="10637" />
        <label name="New_area" start="17" end="24" feID="10639" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="5" />
        <label name="Obj" start="17" end="24" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="5" />
        <label name="NP" start="17" end="24" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="2" sentNo="2" corpID="1" docID="1" paragNo="1">
    <text>Robots colonized the asteroid in 2040 .</text>
    <annotationSet ID="1002" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="NNS" start="0" end="5" />
        <label name="VBD" start="7" end="15" />
        <label name="DT" start="17" end="19" />
        <label name="NN" start="21" end="28" />
        <label name="IN" start="30" end="31" />
        <label name="CD" start="33" end="36" />
        <label name="." start="38" end="38" />
      </layer>
    </annotationSet>
    <annotationSet ID="2" status="MANUAL" frameID="1794" frameName="Colonization" luID="13574" luName="colonize.v">
      <layer rank="1" name="Target">
        <label name="Target" start="7" end="15" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Colonists" start="0" end="5" feID="10637" />
        <label name="New_area" start="17" end="28" feID="10639" />
        <label name="Time" start="30" end="36" feID="10640" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="5" />
        <label name="Obj" start="17" end="28" />
        <label name="Dep" start="30" end="36" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="5" />
        <label name="NP" start="17" end="28" />
        <label name="PP" start="30" end="36" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="3" sentNo="3" corpID="1" docID="1" paragNo="1">
    <text>The crater was settled by miners .</text>
    <annotationSet ID="1003" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="2" />
        <label name="NN" start="4" end="9" />
        <label name="VBD" start="11" end="13" />
        <label name="VBN" start="15" end="21" />
        <label name="IN" start="23" end="24" />
        <label name="NNS" start="26" end="31" />
        <label name="." start="33" end="33" />
      </layer>
    </annotationSet>
    <annotationSet ID="3" status="MANUAL" frameID="1794" frameName="Colonization" luID="13578" luName="settle.v">
      <layer rank="1" name="Target">
        <label name="Target" start="15" end="21" />
      </layer>
      <layer rank="1" name="FE">
        <label name="New_area" start="0" end="9" feID="10639" />
        <label name="Colonists" start="23" end="31" feID="10637" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="9" />
        <label name="Dep" start="23" end="31" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="9" />
        <label name="PP" start="23" end="31" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="4" sentNo="4" corpID="1" docID="1" paragNo="1">
    <text>Farmers settled the plain to grow barley .</text>
    <annotationSet ID="1004" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="NNS" start="0" end="6" />
        <label name="VBD" start="8" end="14" />
        <label name="DT" start="16" end="18" />
        <label name="NN" start="20" end="24" />
        <label name="TO" start="26" end="27" />
        <label name="VB" start="29" end="32" />
        <label name="NN" start="34" end="39" />
        <label name="." start="41" end="41" />
      </layer>
    </annotationSet>
    <annotationSet ID="4" status="MANUAL" frameID="1794" frameName="Colonization" luID="13578" luName="settle.v">
      <layer rank="1" name="Target">
        <label name="Target" start="8" end="14" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Colonists" start="0" end="6" feID="10637" />
        <label name="New_area" start="16" end="24" feID="10639" />
        <label name="Purpose" start="26" end="39" feID="10642" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="6" />
        <label name="Obj" start="16" end="24" />
        <label name="Dep" start="26" end="39" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="6" />
        <label name="NP" start="16" end="24" />
        <label name="VPto" start="26" end="39" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="5" sentNo="5" corpID="1" docID="1" paragNo="1">
    <text>Engineers inhabit the dome .</text>
    <annotationSet ID="1005" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="NNS" start="0" end="8" />
        <label name="VBP" start="10" end="16" />
        <label name="DT" start="18" end="20" />
        <label name="NN" start="22" end="25" />
        <label name="." start="27" end="27" />
      </layer>
    </annotationSet>
    <annotationSet ID="5" status="MANUAL" frameID="110" frameName="Residence" luID="2218" luName="inhabit.v">
      <layer rank="1" name="Target">
        <label name="Target" start="10" end="16" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Resident" start="0" end="8" feID="535" />
        <label name="Location" start="18" end="25" feID="536" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="8" />
        <label name="Obj" start="18" end="25" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="8" />
        <label name="NP" start="18" end="25" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="6" sentNo="6" corpID="1" docID="1" paragNo="1">
    <text>The doctor lives near the reactor .</text>
    <annotationSet ID="1006" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="2" />
        <label name="NN" start="4" end="9" />
        <label name="VBZ" start="11" end="15" />
        <label name="IN" start="17" end="20" />
        <label name="DT" start="22" end="24" />
        <label name="NN" start="26" end="32" />
        <label name="." start="34" end="34" />
      </layer>
    </annotationSet>
    <annotationSet ID="6" status="MANUAL" frameID="110" frameName="Residence" luID="2220" luName="live.v">
      <layer rank="1" name="Target">
        <label name="Target" start="11" end="15" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Resident" start="0" end="9" feID="535" />
        <label name="Location" start="17" end="32" feID="536" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="9" />
        <label name="Dep" start="17" end="32" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="9" />
        <label name="PP" start="17" end="32" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="7" sentNo="7" corpID="1" docID="1" paragNo="1">
    <text>Zoë lived in a tunnel with her brother .</text>
    <annotationSet ID="1007" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="NNP" start="0" end="2" />
        <label name="VBD" start="4" end="8" />
        <label name="IN" start="10" end="11" />
        <label name="DT" start="13" end="13" />
        <label name="NN" start="15" end="20" />
        <label name="IN" start="22" end="25" />
        <label name="PRP$" start="27" end="29" />
        <label name="NN" start="31" end="37" />
        <label name="." start="39" end="39" />
      </layer>
    </annotationSet>
    <annotationSet ID="7" status="MANUAL" frameID="110" frameName="Residence" luID="2220" luName="live.v">
      <layer rank="1" name="Target">
        <label name="Target" start="4" end="8" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Resident" start="0" end="2" feID="535" />
        <label name="Location" start="10" end="20" feID="536" />
        <label name="Co_resident" start="22" end="37" feID="537" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="2" />
        <label name="Dep" start="10" end="20" />
        <label name="Dep" start="22" end="37" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="2" />
        <label name="PP" start="10" end="20" />
        <label name="PP" start="22" end="37" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="8" sentNo="8" corpID="1" docID="1" paragNo="1">
    <text>The nights were very long .</text>
    <annotationSet ID="1008" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="2" />
        <label name="NNS" start="4" end="9" />
        <label name="VBD" start="11" end="14" />
        <label name="RB" start="16" end="19" />
        <label name="JJ" start="21" end="24" />
        <label name="." start="26" end="26" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="9" sentNo="9" corpID="1" docID="1" paragNo="1">
    <text>The frost killed the tomatoes .</text>
    <annotationSet ID="1009" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="2" />
        <label name="NN" start="4" end="8" />
        <label name="VBD" start="10" end="15" />
        <label name="DT" start="17" end="19" />
        <label name="NNS" start="21" end="28" />
        <label name="." start="30" end="30" />
      </layer>
    </annotationSet>
    <annotationSet ID="8" status="MANUAL" frameID="590" frameName="Killing" luID="8630" luName="kill.v">
      <layer rank="1" name="Target">
        <label name="Target" start="10" end="15" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Cause" start="0" end="8" feID="4452" />
        <label name="Victim" start="17" end="28" feID="4451" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="8" />
        <label name="Obj" start="17" end="28" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="8" />
        <label name="NP" start="17" end="28" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="10" sentNo="10" corpID="1" docID="1" paragNo="1">
    <text>The last goat died in March .</text>
    <annotationSet ID="1010" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="2" />
        <label name="JJ" start="4" end="7" />
        <label name="NN" start="9" end="12" />
        <label name="VBD" start="14" end="17" />
        <label name="IN" start="19" end="20" />
        <label name="NNP" start="22" end="26" />
        <label name="." start="28" end="28" />
      </layer>
    </annotationSet>
    <annotationSet ID="9" status="MANUAL" frameID="53" frameName="Death" luID="924" luName="die.v">
      <layer rank="1" name="Target">
        <label name="Target" start="14" end="17" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Protagonist" start="0" end="12" feID="218" />
        <label name="Time" start="19" end="26" feID="1842" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="12" />
        <label name="Dep" start="19" end="26" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="12" />
        <label name="PP" start="19" end="26" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="11" sentNo="11" corpID="1" docID="1" paragNo="1">
    <text>The crew walked to the ridge .</text>
    <annotationSet ID="1011" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="2" />
        <label name="NN" start="4" end="7" />
        <label name="VBD" start="9" end="14" />
        <label name="IN" start="16" end="17" />
        <label name="DT" start="19" end="21" />
        <label name="NN" start="23" end="27" />
        <label name="." start="29" end="29" />
      </layer>
    </annotationSet>
    <annotationSet ID="10" status="MANUAL" frameID="64" frameName="Self_motion" luID="8350" luName="walk.v">
      <layer rank="1" name="Target">
        <label name="Target" start="9" end="14" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Self_mover" start="0" end="7" feID="285" />
        <label name="Goal" start="16" end="27" feID="288" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="7" />
        <label name="Dep" start="16" end="27" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="7" />
        <label name="PP" start="16" end="27" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="12" sentNo="12" corpID="1" docID="1" paragNo="1">
    <text>Dust drifted across the runway .</text>
    <annotationSet ID="1012" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="NN" start="0" end="3" />
        <label name="VBD" start="5" end="11" />
        <label name="IN" start="13" end="18" />
        <label name="DT" start="20" end="22" />
        <label name="NN" start="24" end="29" />
        <label name="." start="31" end="31" />
      </layer>
    </annotationSet>
    <annotationSet ID="11" status="MANUAL" frameID="7" frameName="Motion" luID="6164" luName="drift.v">
      <layer rank="1" name="Target">
        <label name="Target" start="5" end="11" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Theme" start="0" end="3" feID="26" />
        <label name="Path" start="13" end="29" feID="28" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="3" />
        <label name="Dep" start="13" end="29" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="3" />
        <label name="PP" start="13" end="29" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="13" sentNo="13" corpID="1" docID="1" paragNo="1">
    <text>The stones rolled from the rim into the camp .</text>
    <annotationSet ID="1013" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="2" />
        <label name="NNS" start="4" end="9" />
        <label name="VBD" start="11" end="16" />
        <label name="IN" start="18" end="21" />
        <label name="DT" start="23" end="25" />
        <label name="NN" start="27" end="29" />
        <label name="IN" start="31" end="34" />
        <label name="DT" start="36" end="38" />
        <label name="NN" start="40" end="43" />
        <label name="." start="45" end="45" />
      </layer>
    </annotationSet>
    <annotationSet ID="12" status="MANUAL" frameID="7" frameName="Motion" luID="6263" luName="roll.v">
      <layer rank="1" name="Target">
        <label name="Target" start="11" end="16" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Theme" start="0" end="9" feID="26" />
        <label name="Source" start="18" end="29" feID="27" />
        <label name="Goal" start="31" end="43" feID="29" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="9" />
        <label name="Dep" start="18" end="29" />
        <label name="Dep" start="31" end="43" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="9" />
        <label name="PP" start="18" end="29" />
        <label name="PP" start="31" end="43" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="14" sentNo="14" corpID="1" docID="1" paragNo="1">
    <text>The colony got its water from a glacier .</text>
    <annotationSet ID="1014" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="2" />
        <label name="NN" start="4" end="9" />
        <label name="VBD" start="11" end="13" />
        <label name="PRP$" start="15" end="17" />
        <label name="NN" start="19" end="23" />
        <label name="IN" start="25" end="28" />
        <label name="DT" start="30" end="30" />
        <label name="NN" start="32" end="38" />
        <label name="." start="40" end="40" />
      </layer>
    </annotationSet>
    <annotationSet ID="13" status="MANUAL" frameID="179" frameName="Getting" luID="4343" luName="get.v">
      <layer rank="1" name="Target">
        <label name="Target" start="11" end="13" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Recipient" start="0" end="9" feID="1406" />
        <label name="Theme" start="15" end="23" feID="1407" />
        <label name="Source" start="25" end="38" feID="1408" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="9" />
        <label name="Obj" start="15" end="23" />
        <label name="Dep" start="25" end="38" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="9" />
        <label name="NP" start="15" end="23" />
        <label name="PP" start="25" end="38" />
      </layer>
    </annotationSet>
  </sentence>
</fullTextAnnotation>
