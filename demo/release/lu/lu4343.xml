<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="4343" name="get.v" frameID="179" frame="Getting" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu">
  <subCorpus name="demo">
    <sentence ID="50" sentNo="1">
      <text>She got a letter yesterday .</text>
      <annotationSet ID="1050" status="UNANN">
        <layer rank="1" name="PENN">
          <label name="PRP" start="0" end="2" />
          <label name="VBD" start="4" end="6" />
          <label name="DT" start="8" end="8" />
          <label name="NN" start="10" end="15" />
          <label name="NN" start="17" end="25" />
          <label name="." start="27" end="27" />
        </layer>
      </annotationSet>
      <annotationSet ID="49" status="MANUAL">
        <layer rank="1" name="Target">
          <label name="Target" start="4" end="6" />
        </layer>
        <layer rank="1" name="FE">
          <label name="Recipient" start="0" end="2" feID="1406" />
          <label name="Theme" start="8" end="15" feID="1407" />
          <label name="Time" start="17" end="25" feID="1723" />
        </layer>
        <layer rank="1" name="GF">
          <label name="Ext" start="0" end="2" />
          <label name="Obj" start="8" end="15" />
          <label name="Dep" start="17" end="25" />
        </layer>
        <layer rank="1" name="PT">
          <label name="NP" start="0" end="2" />
          <label name="NP" start="8" end="15" />
          <label name="NP" start="17" end="25" />
        </layer>
      </annotationSet>
    </sentence>
  </subCorpus>
</lexUnit>
