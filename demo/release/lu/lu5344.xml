<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="5344" name="donate.v" frameID="139" frame="Giving" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu">
  <subCorpus name="demo">
    <sentence ID="53" sentNo="1">
      <text>A dentist donated the books to the library .</text>
      <annotationSet ID="1053" status="UNANN">
        <layer rank="1" name="PENN">
          <label name="DT" start="0" end="0" />
          <label name="NN" start="2" end="8" />
          <label name="VBD" start="10" end="16" />
          <label name="DT" start="18" end="20" />
          <label name="NNS" start="22" end="26" />
          <label name="IN" start="28" end="29" />
          <label name="DT" start="31" end="33" />
          <label name="NN" start="35" end="41" />
          <label name="." start="43" end="43" />
        </layer>
      </annotationSet>
      <annotationSet ID="52" status="MANUAL">
        <layer rank="1" name="Target">
          <label name="Target" start="10" end="16" />
        </layer>
        <layer rank="1" name="FE">
          <label name="Donor" start="0" end="8" feID="1052" />
          <label name="Theme" start="18" end="26" feID="1054" />
          <label name="Recipient" start="28" end="41" feID="1053" />
        </layer>
        <layer rank="1" name="GF">
          <label name="Ext" start="0" end="8" />
          <label name="Obj" start="18" end="26" />
          <label name="Dep" start="28" end="41" />
        </layer>
        <layer rank="1" name="PT">
          <label name="NP" start="0" end="8" />
          <label name="NP" start="18" end="26" />
          <label name="PP" start="28" end="41" />
        </layer>
      </annotationSet>
    </sentence>
  </subCorpus>
</lexUnit>
