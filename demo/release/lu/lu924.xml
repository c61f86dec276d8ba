<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="924" name="die.v" frameID="53" frame="Death" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu">
  <subCorpus name="demo">
    <sentence ID="61" sentNo="1">
      <text>The king died of a fever .</text>
      <annotationSet ID="1061" status="UNANN">
        <layer rank="1" name="PENN">
          <label name="DT" start="0" end="2" />
          <label name="NN" start="4" end="7" />
          <label name="VBD" start="9" end="12" />
          <label name="IN" start="14" end="15" />
          <label name="DT" start="17" end="17" />
          <label name="NN" start="19" end="23" />
          <label name="." start="25" end="25" />
        </layer>
      </annotationSet>
      <annotationSet ID="60" status="MANUAL">
        <layer rank="1" name="Target">
          <label name="Target" start="9" end="12" />
        </layer>
        <layer rank="1" name="FE">
          <label name="Protagonist" start="0" end="7" feID="218" />
          <label name="Explanation" start="14" end="23" feID="219" />
        </layer>
        <layer rank="1" name="GF">
          <label name="Ext" start="0" end="7" />
          <label name="Dep" start="14" end="23" />
        </layer>
        <layer rank="1" name="PT">
          <label name="NP" start="0" end="7" />
          <label name="PP" start="14" end="23" />
        </layer>
      </annotationSet>
    </sentence>
  </subCorpus>
</lexUnit>
