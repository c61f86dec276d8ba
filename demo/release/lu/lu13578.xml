<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="13578" name="settle.v" frameID="1794" frame="Colonization" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu" />
