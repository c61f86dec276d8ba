<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="13154" name="lease.v" frameID="1728" frame="Renting" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu">
  <subCorpus name="demo">
    <sentence ID="57" sentNo="1">
      <text>The airline leased two planes from a bank .</text>
      <annotationSet ID="1057" status="UNANN">
        <layer rank="1" name="PENN">
          <label name="DT" start="0" end="2" />
          <label name="NN" start="4" end="10" />
          <label name="VBD" start="12" end="17" />
          <label name="CD" start="19" end="21" />
          <label name="NNS" start="23" end="28" />
          <label name="IN" start="30" end="33" />
          <label name="DT" start="35" end="35" />
          <label name="NN" start="37" end="40" />
          <label name="." start="42" end="42" />
        </layer>
      </annotationSet>
      <annotationSet ID="56" status="MANUAL">
        <layer rank="1" name="Target">
          <label name="Target" start="12" end="17" />
        </layer>
        <layer rank="1" name="FE">
          <label name="Lessee" start="0" end="10" feID="9986" />
          <label name="Goods" start="19" end="28" feID="9987" />
          <label name="Lessor" start="30" end="40" feID="9991" />
        </layer>
        <layer rank="1" name="GF">
          <label name="Ext" start="0" end="10" />
          <label name="Obj" start="19" end="28" />
          <label name="Dep" start="30" end="40" />
        </layer>
        <layer rank="1" name="PT">
          <label name="NP" start="0" end="10" />
          <label name="NP" start="19" end="28" />
          <label name="PP" start="30" end="40" />
        </layer>
      </annotationSet>
    </sentence>
  </subCorpus>
</lexUnit>
