<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="2365" name="occupy.v" frameID="110" frame="Residence" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu">
  <subCorpus name="demo">
    <sentence ID="48" sentNo="1">
      <text>Students occupy the top floor .</text>
      <annotationSet ID="1048" status="UNANN">
        <layer rank="1" name="PENN">
          <label name="NNS" start="0" end="7" />
          <label name="VBP" start="9" end="14" />
          <label name="DT" start="16" end="18" />
          <label name="JJ" start="20" end="22" />
          <label name="NN" start="24" end="28" />
          <label name="." start="30" end="30" />
        </layer>
      </annotationSet>
      <annotationSet ID="47" status="MANUAL">
        <layer rank="1" name="Target">
          <label name="Target" start="9" end="14" />
        </layer>
        <layer rank="1" name="FE">
          <label name="Resident" start="0" end="7" feID="535" />
          <label name="Location" start="16" end="28" feID="536" />
        </layer>
        <layer rank="1" name="GF">
          <label name="Ext" start="0" end="7" />
          <label name="Obj" start="16" end="28" />
        </layer>
        <layer rank="1" name="PT">
          <label name="NP" start="0" end="7" />
          <label name="NP" start="16" end="28" />
        </layer>
      </annotationSet>
    </sentence>
  </subCorpus>
</lexUnit>
