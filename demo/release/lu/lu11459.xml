<?xml version='1.0' encoding='UTF-8'?>
<lexUnit ID="11459" name="transaction.n" frameID="177" frame="Commercial_transaction" status="Created" POS="N" xmlns="http://framenet.icsi.berkeley.edu" />
