<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="2971" name="purchase.v" frameID="171" frame="Commerce_buy" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu">
  <subCorpus name="demo">
    <sentence ID="54" sentNo="1">
      <text>The land was purchased by the city .</text>
      <annotationSet ID="1054" status="UNANN">
        <layer rank="1" name="PENN">
          <label name="DT" start="0" end="2" />
          <label name="NN" start="4" end="7" />
          <label name="VBD" start="9" end="11" />
          <label name="VBN" start="13" end="21" />
          <label name="IN" start="23" end="24" />
          <label name="DT" start="26" end="28" />
          <label name="NN" start="30" end="33" />
          <label name="." start="35" end="35" />
        </layer>
      </annotationSet>
      <annotationSet ID="53" status="MANUAL">
        <layer rank="1" name="Target">
          <label name="Target" start="13" end="21" />
        </layer>
        <layer rank="1" name="FE">
          <label name="Goods" start="0" end="7" feID="1390" />
          <label name="Buyer" start="23" end="33" feID="1389" />
        </layer>
        <layer rank="1" name="GF">
          <label name="Ext" start="0" end="7" />
          <label name="Dep" start="23" end="33" />
        </layer>
        <layer rank="1" name="PT">
          <label name="NP" start="0" end="7" />
          <label name="PP" start="23" end="33" />
        </layer>
      </annotationSet>
    </sentence>
  </subCorpus>
</lexUnit>
