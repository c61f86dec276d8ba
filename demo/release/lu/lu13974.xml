<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="13974" name="lodge.v" frameID="1885" frame="Temporary_stay" status="Created" POS="V" xmlns="http://framenet.icsi.berkeley.edu" />
