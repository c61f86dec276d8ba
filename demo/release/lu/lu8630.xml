<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="8630" name="kill.v" frameID="590" frame="Killing" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu">
  <subCorpus name="demo">
    <sentence ID="58" sentNo="1">
      <text>The dragon was killed in the forest .</text>
      <annotationSet ID="1058" status="UNANN">
        <layer rank="1" name="PENN">
          <label name="DT" start="0" end="2" />
          <label name="NN" start="4" end="9" />
          <label name="VBD" start="11" end="13" />
          <label name="VBN" start="15" end="20" />
          <label name="IN" start="22" end="23" />
          <label name="DT" start="25" end="27" />
          <label name="NN" start="29" end="34" />
          <label name="." start="36" end="36" />
        </layer>
      </annotationSet>
      <annotationSet ID="57" status="MANUAL">
        <layer rank="1" name="Target">
          <label name="Target" start="15" end="20" />
        </layer>
        <layer rank="1" name="FE">
          <label name="Victim" start="0" end="9" feID="4451" />
          <label name="Place" start="22" end="34" feID="4456" />
          <label name="Killer" itype="CNI" feID="4450" />
        </layer>
        <layer rank="1" name="GF">
          <label name="Ext" start="0" end="9" />
          <label name="Dep" start="22" end="34" />
        </layer>
        <layer rank="1" name="PT">
          <label name="NP" start="0" end="9" />
          <label name="PP" start="22" end="34" />
        </layer>
      </annotationSet>
    </sentence>
    <sentence ID="59" sentNo="2">
      <text>A wolf killed three lambs !</text>
      <annotationSet ID="1059" status="UNANN">
        <layer rank="1" name="PENN">
          <label name="DT" start="0" end="0" />
          <label name="NN" start="2" end="5" />
          <label name="VBD" start="7" end="12" />
          <label name="CD" start="14" end="18" />
          <label name="NNS" start="20" end="24" />
          <label name="." start="26" end="26" />
        </layer>
      </annotationSet>
      <annotationSet ID="58" status="MANUAL">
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
  </subCorpus>
</lexUnit>
