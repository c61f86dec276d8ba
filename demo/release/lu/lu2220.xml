<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="2220" name="live.v" frameID="110" frame="Residence" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu" />
