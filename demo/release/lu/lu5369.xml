<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="5369" name="hand over.v" frameID="139" frame="Giving" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu" />
