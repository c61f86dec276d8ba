<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="2218" name="inhabit.v" frameID="110" frame="Residence" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu">
  <subCorpus name="demo">
    <sentence ID="45" sentNo="1">
      <text>The cave is inhabited by bats .</text>
      <annotationSet ID="1045" status="UNANN">
        <layer rank="1" name="PENN">
          <label name="DT" start="0" end="2" />
          <label name="NN" start="4" end="7" />
          <label name="VBZ" start="9" end="10" />
          <label name="VBN" start="12" end="20" />
          <label name="IN" start="22" end="23" />
          <label name="NNS" start="25" end="28" />
          <label name="." start="30" end="30" />
        </layer>
      </annotationSet>
      <annotationSet ID="44" status="MANUAL">
        <layer rank="1" name="Target">
          <label name="Target" start="12" end="20" />
        </layer>
        <layer rank="1" name="FE">
          <label name="Location" start="0" end="7" feID="536" />
          <label name="Resident" start="22" end="28" feID="535" />
        </layer>
        <layer rank="1" name="GF">
          <label name="Ext" start="0" end="7" />
          <label name="Dep" start="22" end="28" />
        </layer>
        <layer rank="1" name="PT">
          <label name="NP" start="0" end="7" />
          <label name="PP" start="22" end="28" />
        </layer>
      </annotationSet>
    </sentence>
    <sentence ID="46" sentNo="2">
      <text>Engineers inhabit the dome .</text>
      <annotationSet ID="1046" status="UNANN">
        <layer rank="1" name="PENN">
          <label name="NNS" start="0" end="8" />
          <label name="VBP" start="10" end="16" />
          <label name="DT" start="18" end="20" />
          <label name="NN" start="22" end="25" />
          <label name="." start="27" end="27" />
        </layer>
      </annotationSet>
      <annotationSet ID="45" status="MANUAL">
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
    <sentence ID="47" sentNo="3">
      <text>Seals inhabit the bay .</text>
      <annotationSet ID="1047" status="UNANN">
        <layer rank="1" name="PENN">
          <label name="NNS" start="0" end="4" />
          <label name="VBP" start="6" end="12" />
          <label name="DT" start="14" end="16" />
          <label name="NN" start="18" end="20" />
          <label name="." start="22" end="22" />
        </layer>
      </annotationSet>
      <annotationSet ID="46" status="MANUAL">
        <layer rank="1" name="Target">
          <label name="Target" start="6" end="12" />
        </layer>
        <layer rank="1" name="FE">
          <label name="Resident" start="0" end="4" feID="535" />
          <label name="Location" start="14" end="20" feID="536" />
        </layer>
        <layer rank="1" name="GF">
          <label name="Ext" start="0" end="4" />
          <label name="Obj" start="14" end="20" />
        </layer>
        <layer rank="1" name="PT">
          <label name="NP" start="0" end="4" />
          <label name="NP" start="14" end="20" />
        </layer>
      </annotationSet>
    </sentence>
  </subCorpus>
</lexUnit>
