<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="2986" name="sell.v" frameID="172" frame="Commerce_sell" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu">
  <subCorpus name="demo">
    <sentence ID="56" sentNo="1">
      <text>He sold the ring for fifty euros .</text>
      <annotationSet ID="1056" status="UNANN">
        <layer rank="1" name="PENN">
          <label name="PRP" start="0" end="1" />
          <label name="VBD" start="3" end="6" />
          <label name="DT" start="8" end="10" />
          <label name="NN" start="12" end="15" />
          <label name="IN" start="17" end="19" />
          <label name="CD" start="21" end="25" />
          <label name="NNS" start="27" end="31" />
          <label name="." start="33" end="33" />
        </layer>
      </annotationSet>
      <annotationSet ID="55" status="MANUAL">
        <layer rank="1" name="Target">
          <label name="Target" start="3" end="6" />
        </layer>
        <layer rank="1" name="FE">
          <label name="Seller" start="0" end="1" feID="1401" />
          <label name="Goods" start="8" end="15" feID="1397" />
          <label name="Money" start="17" end="31" feID="1399" />
          <label name="Buyer" itype="INI" feID="1396" />
        </layer>
        <layer rank="1" name="GF">
          <label name="Ext" start="0" end="1" />
          <label name="Obj" start="8" end="15" />
          <label name="Dep" start="17" end="31" />
        </layer>
        <layer rank="1" name="PT">
          <label name="NP" start="0" end="1" />
          <label name="NP" start="8" end="15" />
          <label name="PP" start="17" end="31" />
        </layer>
      </annotationSet>
    </sentence>
  </subCorpus>
</lexUnit>
