set trace-commands on
print/x jars[0].grams
break take
continue
print jars[0].grams
next
print *jar
delete
continue
backtrace
up
print id
