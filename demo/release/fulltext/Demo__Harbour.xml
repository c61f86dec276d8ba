<?xml version='1.0' encoding='UTF-8'?>
<fullTextAnnotation xmlns="http://framenet.icsi.berkeley.edu">
  <header>
    <corpus ID="1" name="Demo">
      <document ID="3" name="Harbour" description="Harbour" />
    </corpus>
  </header>
  <sentence ID="28" sentNo="1" corpID="1" docID="3" paragNo="1">
    <text>The captain purchased a new net .</text>
    <annotationSet ID="1028" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="2" />
        <label name="NN" start="4" end="10" />
        <label name="VBD" start="12" end="20" />
        <label name="DT" start="22" end="22" />
        <label name="JJ" start="24" end="26" />
        <label name="NN" start="28" end="30" />
        <label name="." start="32" end="32" />
      </layer>
    </annotationSet>
    <annotationSet ID="28" status="MANUAL" frameID="171" frameName="Commerce_buy" luID="2971" luName="purchase.v">
      <layer rank="1" name="Target">
        <label name="Target" start="12" end="20" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Buyer" start="0" end="10" feID="1389" />
        <label name="Goods" start="22" end="30" feID="1390" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="10" />
        <label name="Obj" start="22" end="30" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="10" />
        <label name="NP" start="22" end="30" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="29" sentNo="2" corpID="1" docID="3" paragNo="1">
    <text>Fishermen sell crabs on the pier .</text>
    <annotationSet ID="1029" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="NNS" start="0" end="8" />
        <label name="VBP" start="10" end="13" />
        <label name="NNS" start="15" end="19" />
        <label name="IN" start="21" end="22" />
        <label name="DT" start="24" end="26" />
        <label name="NN" start="28" end="31" />
        <label name="." start="33" end="33" />
      </layer>
    </annotationSet>
    <annotationSet ID="29" status="MANUAL" frameID="172" frameName="Commerce_sell" luID="2986" luName="sell.v">
      <layer rank="1" name="Target">
        <label name="Target" start="10" end="13" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Seller" start="0" end="8" feID="1401" />
        <label name="Goods" start="15" end="19" feID="1397" />
        <label name="Place" start="21" end="31" feID="1724" />
        <label name="Buyer" itype="INI" feID="1396" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="8" />
        <label name="Obj" start="15" end="19" />
        <label name="Dep" start="21" end="31" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="8" />
        <label name="NP" start="15" end="19" />
        <label name="PP" start="21" end="31" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="30" sentNo="3" corpID="1" docID="3" paragNo="1">
    <text>Seals inhabit the bay .</text>
    <annotationSet ID="1030" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="NNS" start="0" end="4" />
        <label name="VBP" start="6" end="12" />
        <label name="DT" start="14" end="16" />
        <label name="NN" start="18" end="20" />
        <label name="." start="22" end="22" />
      </layer>
    </annotationSet>
    <annotationSet ID="30" status="MANUAL" frameID="110" frameName="Residence" luID="2218" luName="inhabit.v">
      <layer rank="1" name="Target">
        <label name="Target" start="6" end="12" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Resident" start="0" end="4" feID="535" />
        <label name="Location" start="14" end="20" feID="536" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="4" />
        <label name="Obj" start="14" end="20" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="4" />
        <label name="NP" start="14" end="20" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="31" sentNo="4" corpID="1" docID="3" paragNo="1">
    <text>A raft drifted into the harbour .</text>
    <annotationSet ID="1031" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="0" />
        <label name="NN" start="2" end="5" />
        <label name="VBD" start="7" end="13" />
        <label name="IN" start="15" end="18" />
        <label name="DT" start="20" end="22" />
        <label name="NN" start="24" end="30" />
        <label name="." start="32" end="32" />
      </layer>
    </annotationSet>
    <annotationSet ID="31" status="MANUAL" frameID="7" frameName="Motion" luID="6164" luName="drift.v">
      <layer rank="1" name="Target">
        <label name="Target" start="7" end="13" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Theme" start="0" end="5" feID="26" />
        <label name="Goal" start="15" end="30" feID="29" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="5" />
        <label name="Dep" start="15" end="30" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="5" />
        <label name="PP" start="15" end="30" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="32" sentNo="5" corpID="1" docID="3" paragNo="1">
    <text>Two sailors perished near the reef .</text>
    <annotationSet ID="1032" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="CD" start="0" end="2" />
        <label name="NNS" start="4" end="10" />
        <label name="VBD" start="12" end="19" />
        <label name="IN" start="21" end="24" />
        <label name="DT" start="26" end="28" />
        <label name="NN" start="30" end="33" />
        <label name="." start="35" end="35" />
      </layer>
    </annotationSet>
    <annotationSet ID="32" status="MANUAL" frameID="53" frameName="Death" luID="933" luName="perish.v">
      <layer rank="1" name="Target">
        <label name="Target" start="12" end="19" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Protagonist" start="0" end="10" feID="218" />
        <label name="Place" start="21" end="33" feID="1840" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="10" />
        <label name="Dep" start="21" end="33" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="10" />
        <label name="PP" start="21" end="33" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="33" sentNo="6" corpID="1" docID="3" paragNo="1">
    <text>The inspector stayed at the lighthouse .</text>
    <annotationSet ID="1033" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="2" />
        <label name="NN" start="4" end="12" />
        <label name="VBD" start="14" end="19" />
        <label name="IN" start="21" end="22" />
        <label name="DT" start="24" end="26" />
        <label name="NN" start="28" end="37" />
        <label name="." start="39" end="39" />
      </layer>
    </annotationSet>
    <annotationSet ID="33" status="MANUAL" frameID="1885" frameName="Temporary_stay" luID="13972" luName="stay.v">
      <layer rank="1" name="Target">
        <label name="Target" start="14" end="19" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Guest" start="0" end="12" feID="11174" />
        <label name="Location" start="21" end="37" feID="11175" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="12" />
        <label name="Dep" start="21" end="37" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="12" />
        <label name="PP" start="21" end="37" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="34" sentNo="7" corpID="1" docID="3" paragNo="1">
    <text>The tide turned at noon .</text>
    <annotationSet ID="1034" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="2" />
        <label name="NN" start="4" end="7" />
        <label name="VBD" start="9" end="14" />
        <label name="IN" start="16" end="17" />
        <label name="NN" start="19" end="22" />
        <label name="." start="24" end="24" />
      </layer>
    </annotationSet>
  </sentence>
</fullTextAnnotation>
