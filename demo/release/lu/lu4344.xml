<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="4344" name="give.v" frameID="139" frame="Giving" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu">
  <subCorpus name="demo">
    <sentence ID="52" sentNo="1">
      <text>The prize was given to a poet .</text>
      <annotationSet ID="1052" status="UNANN">
        <layer rank="1" name="PENN">
          <label name="DT" start="0" end="2" />
          <label name="NN" start="4" end="8" />
          <label name="VBD" start="10" end="12" />
          <label name="VBN" start="14" end="18" />
          <label name="IN" start="20" end="21" />
          <label name="DT" start="23" end="23" />
          <label name="NN" start="25" end="28" />
          <label name="." start="30" end="30" />
        </layer>
      </annotationSet>
      <annotationSet ID="51" status="MANUAL">
        <layer rank="1" name="Target">
          <label name="Target" start="14" end="18" />
        </layer>
        <layer rank="1" name="FE">
          <label name="Theme" start="0" end="8" feID="1054" />
          <label name="Recipient" start="20" end="28" feID="1053" />
          <label name="Donor" itype="CNI" feID="1052" />
        </layer>
        <layer rank="1" name="GF">
          <label name="Ext" start="0" end="8" />
          <label name="Dep" start="20" end="28" />
        </layer>
        <layer rank="1" name="PT">
          <label name="NP" start="0" end="8" />
          <label name="PP" start="20" end="28" />
        </layer>
      </annotationSet>
    </sentence>
  </subCorpus>
</lexUnit>
