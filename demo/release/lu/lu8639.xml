<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="8639" name="murder.v" frameID="590" frame="Killing" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu">
  <subCorpus name="demo">
    <sentence ID="60" sentNo="1">
      <text>The duke murdered his cousin with a dagger .</text>
      <annotationSet ID="1060" status="UNANN">
        <layer rank="1" name="PENN">
          <label name="DT" start="0" end="2" />
          <label name="NN" start="4" end="7" />
          <label name="VBD" start="9" end="16" />
          <label name="PRP$" start="18" end="20" />
          <label name="NN" start="22" end="27" />
          <label name="IN" start="29" end="32" />
          <label name="DT" start="34" end="34" />
          <label name="NN" start="36" end="41" />
          <label name="." start="43" end="43" />
        </layer>
      </annotationSet>
      <annotationSet ID="59" status="MANUAL">
        <layer rank="1" name="Target">
          <label name="Target" start="9" end="16" />
        </layer>
        <layer rank="1" name="FE">
          <label name="Killer" start="0" end="7" feID="4450" />
          <label name="Victim" start="18" end="27" feID="4451" />
          <label name="Instrument" start="29" end="41" feID="4480" />
        </layer>
        <layer rank="1" name="GF">
          <label name="Ext" start="0" end="7" />
          <label name="Obj" start="18" end="27" />
          <label name="Dep" start="29" end="41" />
        </layer>
        <layer rank="1" name="PT">
          <label name="NP" start="0" end="7" />
          <label name="NP" start="18" end="27" />
          <label name="PP" start="29" end="41" />
        </layer>
      </annotationSet>
    </sentence>
  </subCorpus>
</lexUnit>
