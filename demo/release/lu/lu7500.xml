<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="7500" name="acquire.v" frameID="179" frame="Getting" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu">
  <subCorpus name="demo">
    <sentence ID="51" sentNo="1">
      <text>The museum acquired a fossil from a collector .</text>
      <annotationSet ID="1051" status="UNANN">
        <layer rank="1" name="PENN">
          <label name="DT" start="0" end="2" />
          <label name="NN" start="4" end="9" />
          <label name="VBD" start="11" end="18" />
          <label name="DT" start="20" end="20" />
          <label name="NN" start="22" end="27" />
          <label name="IN" start="29" end="32" />
          <label name="DT" start="34" end="34" />
          <label name="NN" start="36" end="44" />
          <label name="." start="46" end="46" />
        </layer>
      </annotationSet>
      <annotationSet ID="50" status="MANUAL">
        <layer rank="1" name="Target">
          <label name="Target" start="11" end="18" />
        </layer>
        <layer rank="1" name="FE">
          <label name="Recipient" start="0" end="9" feID="1406" />
          <label name="Theme" start="20" end="27" feID="1407" />
          <label name="Source" start="29" end="44" feID="1408" />
        </layer>
        <layer rank="1" name="GF">
          <label name="Ext" start="0" end="9" />
          <label name="Obj" start="20" end="27" />
          <label name="Dep" start="29" end="44" />
        </layer>
        <layer rank="1" name="PT">
          <label name="NP" start="0" end="9" />
          <label name="NP" start="20" end="27" />
          <label name="PP" start="29" end="44" />
        </layer>
      </annotationSet>
    </sentence>
  </subCorpus>
</lexUnit>
