<?xml version='1.0' encoding='UTF-8'?>
<fullTextAnnotation xmlns="http://framenet.icsi.berkeley.edu">
  <header>
    <corpus ID="1" name="Demo">
      <document ID="2" name="Market" description="Market" />
    </corpus>
  </header>
  <sentence ID="15" sentNo="1" corpID="1" docID="2" paragNo="1">
    <text>Maria bought a bicycle from her neighbor .</text>
    <annotationSet ID="1015" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="NNP" start="0" end="4" />
        <label name="VBD" start="6" end="11" />
        <label name="DT" start="13" end="13" />
        <label name="NN" start="15" end="21" />
        <label name="IN" start="23" end="26" />
        <label name="PRP$" start="28" end="30" />
        <label name="NN" start="32" end="39" />
        <label name="." start="41" end="41" />
      </layer>
    </annotationSet>
    <annotationSet ID="14" status="MANUAL" frameID="171" frameName="Commerce_buy" luID="2966" luName="buy.v">
      <layer rank="1" name="Target">
        <label name="Target" start="6" end="11" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Buyer" start="0" end="4" feID="1389" />
        <label name="Goods" start="13" end="21" feID="1390" />
        <label name="Seller" start="23" end="39" feID="1394" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="4" />
        <label name="Obj" start="13" end="21" />
        <label name="Dep" start="23" end="39" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="4" />
        <label name="NP" start="13" end="21" />
        <label name="PP" start="23" end="39" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="16" sentNo="2" corpID="1" docID="2" paragNo="1">
    <text>The baker bought flour for ten dollars .</text>
    <annotationSet ID="1016" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="2" />
        <label name="NN" start="4" end="8" />
        <label name="VBD" start="10" end="15" />
        <label name="NN" start="17" end="21" />
        <label name="IN" start="23" end="25" />
        <label name="CD" start="27" end="29" />
        <label name="NNS" start="31" end="37" />
        <label name="." start="39" end="39" />
      </layer>
    </annotationSet>
    <annotationSet ID="15" status="MANUAL" frameID="171" frameName="Commerce_buy" luID="2966" luName="buy.v">
      <layer rank="1" name="Target">
        <label name="Target" start="10" end="15" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Buyer" start="0" end="8" feID="1389" />
        <label name="Goods" start="17" end="21" feID="1390" />
        <label name="Money" start="23" end="37" feID="1392" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="8" />
        <label name="Obj" start="17" end="21" />
        <label name="Dep" start="23" end="37" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="8" />
        <label name="NP" start="17" end="21" />
        <label name="PP" start="23" end="37" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="17" sentNo="3" corpID="1" docID="2" paragNo="1">
    <text>Omar wants to buy a lamp .</text>
    <annotationSet ID="1017" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="NNP" start="0" end="3" />
        <label name="VBZ" start="5" end="9" />
        <label name="TO" start="11" end="12" />
        <label name="VB" start="14" end="16" />
        <label name="DT" start="18" end="18" />
        <label name="NN" start="20" end="23" />
        <label name="." start="25" end="25" />
      </layer>
    </annotationSet>
    <annotationSet ID="16" status="MANUAL" frameID="171" frameName="Commerce_buy" luID="2966" luName="buy.v">
      <layer rank="1" name="Target">
        <label name="Target" start="14" end="16" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Buyer" start="0" end="3" feID="1389" />
        <label name="Goods" start="18" end="23" feID="1390" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="3" />
        <label name="Obj" start="18" end="23" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="3" />
        <label name="NP" start="18" end="23" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="18" sentNo="4" corpID="1" docID="2" paragNo="1">
    <text>The farmer sold a horse to the priest .</text>
    <annotationSet ID="1018" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="2" />
        <label name="NN" start="4" end="9" />
        <label name="VBD" start="11" end="14" />
        <label name="DT" start="16" end="16" />
        <label name="NN" start="18" end="22" />
        <label name="IN" start="24" end="25" />
        <label name="DT" start="27" end="29" />
        <label name="NN" start="31" end="36" />
        <label name="." start="38" end="38" />
      </layer>
    </annotationSet>
    <annotationSet ID="17" status="MANUAL" frameID="172" frameName="Commerce_sell" luID="2986" luName="sell.v">
      <layer rank="1" name="Target">
        <label name="Target" start="11" end="14" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Seller" start="0" end="9" feID="1401" />
        <label name="Goods" start="16" end="22" feID="1397" />
        <label name="Buyer" start="24" end="36" feID="1396" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="9" />
        <label name="Obj" start="16" end="22" />
        <label name="Dep" start="24" end="36" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="9" />
        <label name="NP" start="16" end="22" />
        <label name="PP" start="24" end="36" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="19" sentNo="5" corpID="1" docID="2" paragNo="1">
    <text>Lena sold her guitar and bought a drum .</text>
    <annotationSet ID="1019" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="NNP" start="0" end="3" />
        <label name="VBD" start="5" end="8" />
        <label name="PRP$" start="10" end="12" />
        <label name="NN" start="14" end="19" />
        <label name="CC" start="21" end="23" />
        <label name="VBD" start="25" end="30" />
        <label name="DT" start="32" end="32" />
        <label name="NN" start="34" end="37" />
        <label name="." start="39" end="39" />
      </layer>
    </annotationSet>
    <annotationSet ID="18" status="MANUAL" frameID="172" frameName="Commerce_sell" luID="2986" luName="sell.v">
      <layer rank="1" name="Target">
        <label name="Target" start="5" end="8" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Seller" start="0" end="3" feID="1401" />
        <label name="Goods" start="10" end="19" feID="1397" />
        <label name="Buyer" itype="INI" feID="1396" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="3" />
        <label name="Obj" start="10" end="19" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="3" />
        <label name="NP" start="10" end="19" />
      </layer>
    </annotationSet>
    <annotationSet ID="19" status="MANUAL" frameID="171" frameName="Commerce_buy" luID="2966" luName="buy.v">
      <layer rank="1" name="Target">
        <label name="Target" start="25" end="30" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Buyer" start="0" end="3" feID="1389" />
        <label name="Goods" start="32" end="37" feID="1390" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="3" />
        <label name="Obj" start="32" end="37" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="3" />
        <label name="NP" start="32" end="37" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="20" sentNo="6" corpID="1" docID="2" paragNo="1">
    <text>The mill was sold in June .</text>
    <annotationSet ID="1020" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="2" />
        <label name="NN" start="4" end="7" />
        <label name="VBD" start="9" end="11" />
        <label name="VBN" start="13" end="16" />
        <label name="IN" start="18" end="19" />
        <label name="NNP" start="21" end="24" />
        <label name="." start="26" end="26" />
      </layer>
    </annotationSet>
    <annotationSet ID="20" status="MANUAL" frameID="172" frameName="Commerce_sell" luID="2986" luName="sell.v">
      <layer rank="1" name="Target">
        <label name="Target" start="13" end="16" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Goods" start="0" end="7" feID="1397" />
        <label name="Time" start="18" end="24" feID="1727" />
        <label name="Seller" itype="CNI" feID="1401" />
        <label name="Buyer" itype="INI" feID="1396" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="7" />
        <label name="Dep" start="18" end="24" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="7" />
        <label name="PP" start="18" end="24" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="21" sentNo="7" corpID="1" docID="2" paragNo="1">
    <text>The sale of the orchard surprised everyone .</text>
    <annotationSet ID="1021" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="2" />
        <label name="NN" start="4" end="7" />
        <label name="IN" start="9" end="10" />
        <label name="DT" start="12" end="14" />
        <label name="NN" start="16" end="22" />
        <label name="VBD" start="24" end="32" />
        <label name="NN" start="34" end="41" />
        <label name="." start="43" end="43" />
      </layer>
    </annotationSet>
    <annotationSet ID="21" status="MANUAL" frameID="172" frameName="Commerce_sell" luID="8745" luName="sale.n">
      <layer rank="1" name="Target">
        <label name="Target" start="4" end="7" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Goods" start="9" end="22" feID="1397" />
        <label name="Seller" itype="DNI" feID="1401" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Dep" start="9" end="22" />
      </layer>
      <layer rank="1" name="PT">
        <label name="PP" start="9" end="22" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="22" sentNo="8" corpID="1" docID="2" paragNo="1">
    <text>The grocer gave the boy an apple .</text>
    <annotationSet ID="1022" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="2" />
        <label name="NN" start="4" end="9" />
        <label name="VBD" start="11" end="14" />
        <label name="DT" start="16" end="18" />
        <label name="NN" start="20" end="22" />
        <label name="DT" start="24" end="25" />
        <label name="NN" start="27" end="31" />
        <label name="." start="33" end="33" />
      </layer>
    </annotationSet>
    <annotationSet ID="22" status="MANUAL" frameID="139" frameName="Giving" luID="4344" luName="give.v">
      <layer rank="1" name="Target">
        <label name="Target" start="11" end="14" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Donor" start="0" end="9" feID="1052" />
        <label name="Recipient" start="16" end="22" feID="1053" />
        <label name="Theme" start="24" end="31" feID="1054" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="9" />
        <label name="Obj" start="16" end="22" />
        <label name="Dep" start="24" end="31" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="9" />
        <label name="NP" start="16" end="22" />
        <label name="NP" start="24" end="31" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="23" sentNo="9" corpID="1" docID="2" paragNo="1">
    <text>The clerk handed the keys over .</text>
    <annotationSet ID="1023" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="2" />
        <label name="NN" start="4" end="8" />
        <label name="VBD" start="10" end="15" />
        <label name="DT" start="17" end="19" />
        <label name="NNS" start="21" end="24" />
        <label name="RP" start="26" end="29" />
        <label name="." start="31" end="31" />
      </layer>
    </annotationSet>
    <annotationSet ID="23" status="MANUAL" frameID="139" frameName="Giving" luID="5369" luName="hand over.v">
      <layer rank="1" name="Target">
        <label name="Target" start="10" end="15" />
        <label name="Target" start="26" end="29" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Donor" start="0" end="8" feID="1052" />
        <label name="Theme" start="17" end="24" feID="1054" />
        <label name="Recipient" itype="DNI" feID="1053" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="8" />
        <label name="Obj" start="17" end="24" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="8" />
        <label name="NP" start="17" end="24" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="24" sentNo="10" corpID="1" docID="2" paragNo="1">
    <text>The butcher obtained a license .</text>
    <annotationSet ID="1024" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="2" />
        <label name="NN" start="4" end="10" />
        <label name="VBD" start="12" end="19" />
        <label name="DT" start="21" end="21" />
        <label name="NN" start="23" end="29" />
        <label name="." start="31" end="31" />
      </layer>
    </annotationSet>
    <annotationSet ID="24" status="MANUAL" frameID="179" frameName="Getting" luID="7499" luName="obtain.v">
      <layer rank="1" name="Target">
        <label name="Target" start="12" end="19" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Recipient" start="0" end="10" feID="1406" />
        <label name="Theme" start="21" end="29" feID="1407" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="10" />
        <label name="Obj" start="21" end="29" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="10" />
        <label name="NP" start="21" end="29" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="25" sentNo="11" corpID="1" docID="2" paragNo="1">
    <text>A florist rented the stall for a month .</text>
    <annotationSet ID="1025" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="0" />
        <label name="NN" start="2" end="8" />
        <label name="VBD" start="10" end="15" />
        <label name="DT" start="17" end="19" />
        <label name="NN" start="21" end="25" />
        <label name="IN" start="27" end="29" />
        <label name="DT" start="31" end="31" />
        <label name="NN" start="33" end="37" />
        <label name="." start="39" end="39" />
      </layer>
    </annotationSet>
    <annotationSet ID="25" status="MANUAL" frameID="1728" frameName="Renting" luID="13155" luName="rent.v">
      <layer rank="1" name="Target">
        <label name="Target" start="10" end="15" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Lessee" start="0" end="8" feID="9986" />
        <label name="Goods" start="17" end="25" feID="9987" />
        <label name="Duration" start="27" end="37" feID="9999" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="8" />
        <label name="Obj" start="17" end="25" />
        <label name="Dep" start="27" end="37" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="8" />
        <label name="NP" start="17" end="25" />
        <label name="PP" start="27" end="37" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="26" sentNo="12" corpID="1" docID="2" paragNo="1">
    <text>A dog ran through the square .</text>
    <annotationSet ID="1026" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="DT" start="0" end="0" />
        <label name="NN" start="2" end="4" />
        <label name="VBD" start="6" end="8" />
        <label name="IN" start="10" end="16" />
        <label name="DT" start="18" end="20" />
        <label name="NN" start="22" end="27" />
        <label name="." start="29" end="29" />
      </layer>
    </annotationSet>
    <annotationSet ID="26" status="MANUAL" frameID="64" frameName="Self_motion" luID="1207" luName="run.v">
      <layer rank="1" name="Target">
        <label name="Target" start="6" end="8" />
      </layer>
      <layer rank="1" name="FE">
        <label name="Self_mover" start="0" end="4" feID="285" />
        <label name="Path" start="10" end="27" feID="287" />
      </layer>
      <layer rank="1" name="GF">
        <label name="Ext" start="0" end="4" />
        <label name="Dep" start="10" end="27" />
      </layer>
      <layer rank="1" name="PT">
        <label name="NP" start="0" end="4" />
        <label name="PP" start="10" end="27" />
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="27" sentNo="13" corpID="1" docID="2" paragNo="1">
    <text>Nobody came to buy .</text>
    <annotationSet ID="1027" status="UNANN">
      <layer rank="1" name="PENN">
        <label name="NN" start="0" end="5" />
        <label name="VBD" start="7" end="10" />
        <label name="TO" start="12" end="13" />
        <label name="VB" start="15" end="17" />
        <label name="." start="19" end="19" />
      </layer>
    </annotationSet>
    <annotationSet ID="27" status="UNANN" frameID="171" frameName="Commerce_buy" luID="2966" luName="buy.v">
      <layer rank="1" name="Target">
        <label name="Target" start="15" end="17" />
      </layer>
      <layer rank="1" name="FE" />
      <layer rank="1" name="GF" />
      <layer rank="1" name="PT" />
    </annotationSet>
  </sentence>
</fullTextAnnotation>
