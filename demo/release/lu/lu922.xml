<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="922" name="death.n" frameID="53" frame="Death" status="Created" POS="N" xmlns="http://framenet.icsi.berkeley.edu">
  <subCorpus name="demo">
    <sentence ID="62" sentNo="1">
      <text>The death of the queen ended the war .</text>
      <annotationSet ID="1062" status="UNANN">
        <layer rank="1" name="PENN">
          <label name="DT" start="0" end="2" />
          <label name="NN" start="4" end="8" />
          <label name="IN" start="10" end="11" />
          <label name="DT" start="13" end="15" />
          <label name="NN" start="17" end="21" />
          <label name="VBD" start="23" end="27" />
          <label name="DT" start="29" end="31" />
          <label name="NN" start="33" end="35" />
          <label name="." start="37" end="37" />
        </layer>
      </annotationSet>
      <annotationSet ID="61" status="MANUAL">
        <layer rank="1" name="Target">
          <label name="Target" start="4" end="8" />
        </layer>
        <layer rank="1" name="FE">
          <label name="Protagonist" start="10" end="21" feID="218" />
        </layer>
        <layer rank="1" name="GF">
          <label name="Dep" start="10" end="21" />
        </layer>
        <layer rank="1" name="PT">
          <label name="PP" start="10" end="21" />
        </layer>
      </annotationSet>
    </sentence>
  </subCorpus>
</lexUnit>
