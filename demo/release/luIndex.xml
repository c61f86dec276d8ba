<?xml version='1.0' encoding='UTF-8'?>
<luIndex xmlns="http://framenet.icsi.berkeley.edu">
  <lu ID="13574" name="colonize.v" frameID="1794" frameName="Colonization" status="Created" />
  <lu ID="13578" name="settle.v" frameID="1794" frameName="Colonization" status="Created" />
  <lu ID="2220" name="live.v" frameID="110" frameName="Residence" status="Created" />
  <lu ID="2218" name="inhabit.v" frameID="110" frameName="Residence" status="Created" />
  <lu ID="2365" name="occupy.v" frameID="110" frameName="Residence" status="Created" />
  <lu ID="2214" name="resident.n" frameID="110" frameName="Residence" status="Created" />
  <lu ID="13972" name="stay.v" frameID="1885" frameName="Temporary_stay" status="Created" />
  <lu ID="13974" name="lodge.v" frameID="1885" frameName="Temporary_stay" status="Created" />
  <lu ID="4343" name="get.v" frameID="179" frameName="Getting" status="Created" />
  <lu ID="7499" name="obtain.v" frameID="179" frameName="Getting" status="Created" />
  <lu ID="7500" name="acquire.v" frameID="179" frameName="Getting" status="Created" />
  <lu ID="4344" name="give.v" frameID="139" frameName="Giving" status="Created" />
  <lu ID="5344" name="donate.v" frameID="139" frameName="Giving" status="Created" />
  <lu ID="5369" name="hand over.v" frameID="139" frameName="Giving" status="Created" />
  <lu ID="2966" name="buy.v" frameID="171" frameName="Commerce_buy" status="Created" />
  <lu ID="2971" name="purchase.v" frameID="171" frameName="Commerce_buy" status="Created" />
  <lu ID="2973" name="purchase [act].n" frameID="171" frameName="Commerce_buy" status="Created" />
  <lu ID="2986" name="sell.v" frameID="172" frameName="Commerce_sell" status="Created" />
  <lu ID="8745" name="sale.n" frameID="172" frameName="Commerce_sell" status="Created" />
  <lu ID="11459" name="transaction.n" frameID="177" frameName="Commercial_transaction" status="Created" />
  <lu ID="13155" name="rent.v" frameID="1728" frameName="Renting" status="Created" />
  <lu ID="13154" name="lease.v" frameID="1728" frameName="Renting" status="Created" />
  <lu ID="8630" name="kill.v" frameID="590" frameName="Killing" status="Created" />
  <lu ID="8639" name="murder.v" frameID="590" frameName="Killing" status="Created" />
  <lu ID="924" name="die.v" frameID="53" frameName="Death" status="Created" />
  <lu ID="933" name="perish.v" frameID="53" frameName="Death" status="Created" />
  <lu ID="922" name="death.n" frameID="53" frameName="Death" status="Created" />
  <lu ID="6164" name="drift.v" frameID="7" frameName="Motion" status="Created" />
  <lu ID="6263" name="roll.v" frameID="7" frameName="Motion" status="Created" />
  <lu ID="6" name="move.v" frameID="7" frameName="Motion" status="Created" />
  <lu ID="8350" name="walk.v" frameID="64" frameName="Self_motion" status="Created" />
  <lu ID="1245" name="swim.v" frameID="64" frameName="Self_motion" status="Created" />
  <lu ID="1207" name="run.v" frameID="64" frameName="Self_motion" status="Created" />
  <lu ID="8752" name="ride.v" frameID="690" frameName="Ride_vehicle" status="Created" />
</luIndex>
