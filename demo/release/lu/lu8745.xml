<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="8745" name="sale.n" frameID="172" frame="Commerce_sell" status="Created" POS="N" xmlns="http://framenet.icsi.berkeley.edu" />
