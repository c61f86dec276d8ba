<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="8752" name="ride.v" frameID="690" frame="Ride_vehicle" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu" />
