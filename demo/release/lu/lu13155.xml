<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="13155" name="rent.v" frameID="1728" frame="Renting" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu" />
