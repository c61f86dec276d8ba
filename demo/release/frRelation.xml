<?xml version='1.0' encoding='UTF-8'?>
<frameRelations xmlns="http://framenet.icsi.berkeley.edu">
  <frameRelationType ID="1" name="Causative_of" superFrameName="Parent" subFrameName="Child">
    <frameRelation ID="2" supID="590" subID="53" superFrameName="Killing" subFrameName="Death">
      <FERelation ID="3" superFEName="Cause" subFEName="Explanation" supID="4452" subID="219" />
      <FERelation ID="4" superFEName="Place" subFEName="Place" supID="4456" subID="1840" />
      <FERelation ID="5" superFEName="Time" subFEName="Time" supID="4457" subID="1842" />
      <FERelation ID="6" superFEName="Victim" subFEName="Protagonist" supID="4451" subID="218" />
    </frameRelation>
  </frameRelationType>
  <frameRelationType ID="7" name="Inheritance" superFrameName="Parent" subFrameName="Child">
    <frameRelation ID="8" supID="139" subID="172" superFrameName="Giving" subFrameName="Commerce_sell">
      <FERelation ID="9" superFEName="Recipient" subFEName="Buyer" supID="1053" subID="1396" />
      <FERelation ID="10" superFEName="Theme" subFEName="Goods" supID="1054" subID="1397" />
      <FERelation ID="11" superFEName="Donor" subFEName="Seller" supID="1052" subID="1401" />
      <FERelation ID="12" superFEName="Place" subFEName="Place" supID="1680" subID="1724" />
      <FERelation ID="13" superFEName="Time" subFEName="Time" supID="1682" subID="1727" />
    </frameRelation>
    <frameRelation ID="14" supID="7" subID="64" superFrameName="Motion" subFrameName="Self_motion">
      <FERelation ID="15" superFEName="Goal" subFEName="Goal" supID="29" subID="288" />
      <FERelation ID="16" superFEName="Manner" subFEName="Manner" supID="3092" subID="289" />
      <FERelation ID="17" superFEName="Path" subFEName="Path" supID="28" subID="287" />
      <FERelation ID="18" superFEName="Source" subFEName="Source" supID="27" subID="286" />
      <FERelation ID="19" superFEName="Time" subFEName="Time" supID="1970" subID="1977" />
      <FERelation ID="20" superFEName="Theme" subFEName="Self_mover" supID="26" subID="285" />
    </frameRelation>
    <frameRelation ID="21" supID="171" subID="1728" superFrameName="Commerce_buy" subFrameName="Renting">
      <FERelation ID="22" superFEName="Goods" subFEName="Goods" supID="1390" subID="9987" />
      <FERelation ID="23" superFEName="Money" subFEName="Money" supID="1392" subID="9989" />
      <FERelation ID="24" superFEName="Time" subFEName="Time" supID="1737" subID="9996" />
      <FERelation ID="25" superFEName="Seller" subFEName="Lessor" supID="1394" subID="9991" />
      <FERelation ID="26" superFEName="Buyer" subFEName="Lessee" supID="1389" subID="9986" />
    </frameRelation>
    <frameRelation ID="27" supID="179" subID="171" superFrameName="Getting" subFrameName="Commerce_buy">
      <FERelation ID="28" superFEName="Place" subFEName="Place" supID="1720" subID="1734" />
      <FERelation ID="29" superFEName="Time" subFEName="Time" supID="1723" subID="1737" />
      <FERelation ID="30" superFEName="Source" subFEName="Seller" supID="1408" subID="1394" />
      <FERelation ID="31" superFEName="Theme" subFEName="Goods" supID="1407" subID="1390" />
      <FERelation ID="32" superFEName="Recipient" subFEName="Buyer" supID="1406" subID="1389" />
    </frameRelation>
    <frameRelation ID="33" supID="110" subID="1885" superFrameName="Residence" subFrameName="Temporary_stay">
      <FERelation ID="34" superFEName="Location" subFEName="Location" supID="536" subID="11175" />
      <FERelation ID="35" superFEName="Time" subFEName="Time" supID="11199" subID="11183" />
      <FERelation ID="36" superFEName="Resident" subFEName="Guest" supID="535" subID="11174" />
    </frameRelation>
  </frameRelationType>
  <frameRelationType ID="37" name="Perspective_on" superFrameName="Parent" subFrameName="Child">
    <frameRelation ID="38" supID="211" subID="171" superFrameName="Commerce_goods-transfer" subFrameName="Commerce_buy">
      <FERelation ID="39" superFEName="Buyer" subFEName="Buyer" supID="1699" subID="1389" />
      <FERelation ID="40" superFEName="Goods" subFEName="Goods" supID="1700" subID="1390" />
      <FERelation ID="41" superFEName="Money" subFEName="Money" supID="1702" subID="1392" />
      <FERelation ID="42" superFEName="Place" subFEName="Place" supID="1710" subID="1734" />
      <FERelation ID="43" superFEName="Seller" subFEName="Seller" supID="1704" subID="1394" />
      <FERelation ID="44" superFEName="Time" subFEName="Time" supID="1709" subID="1737" />
    </frameRelation>
    <frameRelation ID="45" supID="211" subID="172" superFrameName="Commerce_goods-transfer" subFrameName="Commerce_sell">
      <FERelation ID="46" superFEName="Buyer" subFEName="Buyer" supID="1699" subID="1396" />
      <FERelation ID="47" superFEName="Goods" subFEName="Goods" supID="1700" subID="1397" />
      <FERelation ID="48" superFEName="Money" subFEName="Money" supID="1702" subID="1399" />
      <FERelation ID="49" superFEName="Place" subFEName="Place" supID="1710" subID="1724" />
      <FERelation ID="50" superFEName="Seller" subFEName="Seller" supID="1704" subID="1401" />
      <FERelation ID="51" superFEName="Time" subFEName="Time" supID="1709" subID="1727" />
    </frameRelation>
  </frameRelationType>
  <frameRelationType ID="52" name="ReFraming_Mapping" superFrameName="Parent" subFrameName="Child">
    <frameRelation ID="53" supID="64" subID="690" superFrameName="Self_motion" subFrameName="Ride_vehicle">
      <FERelation ID="54" superFEName="Goal" subFEName="Goal" supID="288" subID="4568" />
      <FERelation ID="55" superFEName="Path" subFEName="Path" supID="287" subID="4567" />
      <FERelation ID="56" superFEName="Source" subFEName="Source" supID="286" subID="4565" />
      <FERelation ID="57" superFEName="Self_mover" subFEName="Theme" supID="285" subID="4563" />
    </frameRelation>
    <frameRelation ID="58" supID="590" subID="53" superFrameName="Killing" subFrameName="Death">
      <FERelation ID="59" superFEName="Time" subFEName="Time" supID="4457" subID="1842" />
    </frameRelation>
    <frameRelation ID="60" supID="171" subID="1728" superFrameName="Commerce_buy" subFrameName="Renting">
      <FERelation ID="61" superFEName="Goods" subFEName="Goods" supID="1390" subID="9987" />
      <FERelation ID="62" superFEName="Money" subFEName="Money" supID="1392" subID="9989" />
      <FERelation ID="63" superFEName="Time" subFEName="Time" supID="1737" subID="9996" />
      <FERelation ID="64" superFEName="Buyer" subFEName="Lessee" supID="1389" subID="9986" />
      <FERelation ID="65" superFEName="Seller" subFEName="Lessor" supID="1394" subID="9991" />
    </frameRelation>
  </frameRelationType>
  <frameRelationType ID="66" name="See_also" superFrameName="Parent" subFrameName="Child">
    <frameRelation ID="67" supID="7" subID="64" superFrameName="Motion" subFrameName="Self_motion">
      <FERelation ID="68" superFEName="Goal" subFEName="Goal" supID="29" subID="288" />
      <FERelation ID="69" superFEName="Manner" subFEName="Manner" supID="3092" subID="289" />
      <FERelation ID="70" superFEName="Path" subFEName="Path" supID="28" subID="287" />
      <FERelation ID="71" superFEName="Source" subFEName="Source" supID="27" subID="286" />
      <FERelation ID="72" superFEName="Time" subFEName="Time" supID="1970" subID="1977" />
    </frameRelation>
    <frameRelation ID="73" supID="7" subID="690" superFrameName="Motion" subFrameName="Ride_vehicle">
      <FERelation ID="74" superFEName="Goal" subFEName="Goal" supID="29" subID="4568" />
      <FERelation ID="75" superFEName="Path" subFEName="Path" supID="28" subID="4567" />
      <FERelation ID="76" superFEName="Source" subFEName="Source" supID="27" subID="4565" />
      <FERelation ID="77" superFEName="Theme" subFEName="Theme" supID="26" subID="4563" />
    </frameRelation>
  </frameRelationType>
  <frameRelationType ID="78" name="Subframe" superFrameName="Parent" subFrameName="Child">
    <frameRelation ID="79" supID="177" subID="211" superFrameName="Commercial_transaction" subFrameName="Commerce_goods-transfer">
      <FERelation ID="80" superFEName="Money" subFEName="Money" supID="1383" subID="1702" />
      <FERelation ID="81" superFEName="Seller" subFEName="Seller" supID="1385" subID="1704" />
      <FERelation ID="82" superFEName="Goods" subFEName="Goods" supID="1381" subID="1700" />
      <FERelation ID="83" superFEName="Buyer" subFEName="Buyer" supID="1380" subID="1699" />
    </frameRelation>
  </frameRelationType>
  <frameRelationType ID="84" name="Using" superFrameName="Parent" subFrameName="Child">
    <frameRelation ID="85" supID="110" subID="1794" superFrameName="Residence" subFrameName="Colonization">
      <FERelation ID="86" superFEName="Resident" subFEName="Colonists" supID="535" subID="10637" />
      <FERelation ID="87" superFEName="Location" subFEName="New_area" supID="536" subID="10639" />
    </frameRelation>
  </frameRelationType>
</frameRelations>
