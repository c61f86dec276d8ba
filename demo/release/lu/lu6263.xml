<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="6263" name="roll.v" frameID="7" frame="Motion" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu" />
