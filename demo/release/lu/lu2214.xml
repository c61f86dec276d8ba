<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="2214" name="resident.n" frameID="110" frame="Residence" status="Created" POS="N" xmlns="http://framenet.icsi.berkeley.edu">
  <subCorpus name="demo">
    <sentence ID="49" sentNo="1">
      <text>The residents of the tower complained .</text>
      <annotationSet ID="1049" status="UNANN">
        <layer rank="1" name="PENN">
          <label name="DT" start="0" end="2" />
          <label name="NNS" start="4" end="12" />
          <label name="IN" start="14" end="15" />
          <label name="DT" start="17" end="19" />
          <label name="NN" start="21" end="25" />
          <label name="VBD" start="27" end="36" />
          <label name="." start="38" end="38" />
        </layer>
      </annotationSet>
      <annotationSet ID="48" status="MANUAL">
        <layer rank="1" name="Target">
          <label name="Target" start="4" end="12" />
        </layer>
        <layer rank="1" name="FE">
          <label name="Location" start="14" end="25" feID="536" />
        </layer>
        <layer rank="1" name="GF">
          <label name="Dep" start="14" end="25" />
        </layer>
        <layer rank="1" name="PT">
          <label name="PP" start="14" end="25" />
        </layer>
      </annotationSet>
    </sentence>
  </subCorpus>
</lexUnit>
