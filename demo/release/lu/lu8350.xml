<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="8350" name="walk.v" frameID="64" frame="Self_motion" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu">
  <subCorpus name="demo">
    <sentence ID="64" sentNo="1">
      <text>We walked from the station to the hotel .</text>
      <annotationSet ID="1064" status="UNANN">
        <layer rank="1" name="PENN">
          <label name="PRP" start="0" end="1" />
          <label name="VBD" start="3" end="8" />
          <label name="IN" start="10" end="13" />
          <label name="DT" start="15" end="17" />
          <label name="NN" start="19" end="25" />
          <label name="IN" start="27" end="28" />
          <label name="DT" start="30" end="32" />
          <label name="NN" start="34" end="38" />
          <label name="." start="40" end="40" />
        </layer>
      </annotationSet>
      <annotationSet ID="63" status="MANUAL">
        <layer rank="1" name="Target">
          <label name="Target" start="3" end="8" />
        </layer>
        <layer rank="1" name="FE">
          <label name="Self_mover" start="0" end="1" feID="285" />
          <label name="Source" start="10" end="25" feID="286" />
          <label name="Goal" start="27" end="38" feID="288" />
        </layer>
        <layer rank="1" name="GF">
          <label name="Ext" start="0" end="1" />
          <label name="Dep" start="10" end="25" />
          <label name="Dep" start="27" end="38" />
        </layer>
        <layer rank="1" name="PT">
          <label name="NP" start="0" end="1" />
          <label name="PP" start="10" end="25" />
          <label name="PP" start="27" end="38" />
        </layer>
      </annotationSet>
    </sentence>
  </subCorpus>
</lexUnit>
