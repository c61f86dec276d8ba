<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="1207" name="run.v" frameID="64" frame="Self_motion" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu" />
