<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="1245" name="swim.v" frameID="64" frame="Self_motion" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu">
  <subCorpus name="demo">
    <sentence ID="65" sentNo="1">
      <text>They swam to the bank .</text>
      <annotationSet ID="1065" status="UNANN">
        <layer rank="1" name="PENN">
          <label name="PRP" start="0" end="3" />
          <label name="VBP" start="5" end="8" />
          <label name="IN" start="10" end="11" />
          <label name="DT" start="13" end="15" />
          <label name="NN" start="17" end="20" />
          <label name="." start="22" end="22" />
        </layer>
      </annotationSet>
      <annotationSet ID="64" status="MANUAL">
        <layer rank="1" name="Target">
          <label name="Target" start="5" end="8" />
        </layer>
        <layer rank="1" name="FE">
          <label name="Self_mover" start="0" end="3" feID="285" />
          <label name="Goal" start="10" end="20" feID="288" />
        </layer>
        <layer rank="1" name="GF">
          <label name="Ext" start="0" end="3" />
          <label name="Dep" start="10" end="20" />
        </layer>
        <layer rank="1" name="PT">
          <label name="NP" start="0" end="3" />
          <label name="PP" start="10" end="20" />
        </layer>
      </annotationSet>
    </sentence>
  </subCorpus>
</lexUnit>
