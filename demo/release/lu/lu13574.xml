<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="13574" name="colonize.v" frameID="1794" frame="Colonization" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu">
  <subCorpus name="demo">
    <sentence ID="43" sentNo="1">
      <text>Ants colonized the kitchen .</text>
      <annotationSet ID="1043" status="UNANN">
        <layer rank="1" name="PENN">
          <label name="NNS" start="0" end="3" />
          <label name="VBD" start="5" end="13" />
          <label name="DT" start="15" end="17" />
          <label name="NN" start="19" end="25" />
          <label name="." start="27" end="27" />
        </layer>
      </annotationSet>
      <annotationSet ID="42" status="MANUAL">
        <layer rank="1" name="Target">
          <label name="Target" start="5" end="13" />
        </layer>
        <layer rank="1" name="FE">
          <label name="Colonists" start="0" end="3" feID="10637" />
          <label name="New_area" start="15" end="25" feID="10639" />
        </layer>
        <layer rank="1" name="GF">
          <label name="Ext" start="0" end="3" />
          <label name="Obj" start="15" end="25" />
        </layer>
        <layer rank="1" name="PT">
          <label name="NP" start="0" end="3" />
          <label name="NP" start="15" end="25" />
        </layer>
      </annotationSet>
    </sentence>
    <sentence ID="44" sentNo="2">
      <text>The island was colonized from the mainland .</text>
      <annotationSet ID="1044" status="UNANN">
        <layer rank="1" name="PENN">
          <label name="DT" start="0" end="2" />
          <label name="NN" start="4" end="9" />
          <label name="VBD" start="11" end="13" />
          <label name="VBN" start="15" end="23" />
          <label name="IN" start="25" end="28" />
          <label name="DT" start="30" end="32" />
          <label name="NN" start="34" end="41" />
          <label name="." start="43" end="43" />
        </layer>
      </annotationSet>
      <annotationSet ID="43" status="MANUAL">
        <layer rank="1" name="Target">
          <label name="Target" start="15" end="23" />
        </layer>
        <layer rank="1" name="FE">
          <label name="New_area" start="0" end="9" feID="10639" />
          <label name="Homeland" start="25" end="41" feID="10638" />
          <label name="Colonists" itype="CNI" feID="10637" />
        </layer>
        <layer rank="1" name="GF">
          <label name="Ext" start="0" end="9" />
          <label name="Dep" start="25" end="41" />
        </layer>
        <layer rank="1" name="PT">
          <label name="NP" start="0" end="9" />
          <label name="PP" start="25" end="41" />
        </layer>
      </annotationSet>
    </sentence>
  </subCorpus>
</lexUnit>
