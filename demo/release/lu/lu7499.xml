<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="7499" name="obtain.v" frameID="179" frame="Getting" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu" />
