<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="2973" name="purchase [act].n" frameID="171" frame="Commerce_buy" status="Created" POS="N" xmlns="http://framenet.icsi.berkeley.edu">
  <subCorpus name="demo">
    <sentence ID="55" sentNo="1">
      <text>Their purchase of the factory took a year .</text>
      <annotationSet ID="1055" status="UNANN">
        <layer rank="1" name="PENN">
          <label name="PRP$" start="0" end="4" />
          <label name="NN" start="6" end="13" />
          <label name="IN" start="15" end="16" />
          <label name="DT" start="18" end="20" />
          <label name="NN" start="22" end="28" />
          <label name="VBD" start="30" end="33" />
          <label name="DT" start="35" end="35" />
          <label name="NN" start="37" end="40" />
          <label name="." start="42" end="42" />
        </layer>
      </annotationSet>
      <annotationSet ID="54" status="MANUAL">
        <layer rank="1" name="Target">
          <label name="Target" start="6" end="13" />
        </layer>
        <layer rank="1" name="FE">
          <label name="Buyer" start="0" end="4" feID="1389" />
          <label name="Goods" start="15" end="28" feID="1390" />
        </layer>
        <layer rank="1" name="GF">
          <label name="Gen" start="0" end="4" />
          <label name="Dep" start="15" end="28" />
        </layer>
        <layer rank="1" name="PT">
          <label name="Poss" start="0" end="4" />
          <label name="PP" start="15" end="28" />
        </layer>
      </annotationSet>
    </sentence>
  </subCorpus>
</lexUnit>
