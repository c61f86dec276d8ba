<?xml version='1.0' encoding='UTF-8'?>
<frameIndex xmlns="http://framenet.icsi.berkeley.edu">
  <frame ID="1794" name="Colonization" />
  <frame ID="110" name="Residence" />
  <frame ID="1885" name="Temporary_stay" />
  <frame ID="179" name="Getting" />
  <frame ID="139" name="Giving" />
  <frame ID="171" name="Commerce_buy" />
  <frame ID="172" name="Commerce_sell" />
  <frame ID="211" name="Commerce_goods-transfer" />
  <frame ID="177" name="Commercial_transaction" />
  <frame ID="1728" name="Renting" />
  <frame ID="590" name="Killing" />
  <frame ID="53" name="Death" />
  <frame ID="7" name="Motion" />
  <frame ID="64" name="Self_motion" />
  <frame ID="690" name="Ride_vehicle" />
</frameIndex>
