<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="2966" name="buy.v" frameID="171" frame="Commerce_buy" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu" />
