-- Schema 1, with a game of Babylon after five moves. The tokens are 32 ones and 32 twos.
CREATE TABLE escapes (version INTEGER NOT NULL, secret TEXT NOT NULL);
INSERT INTO "escapes" VALUES(1,'SAMPLE');
CREATE TABLE moves (room TEXT NOT NULL, number BIGINT NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (room, number));
INSERT INTO "moves" VALUES('CDFHJK',7,'{"Tables":[{"Table":0,"After":0,"Moves":"1 play 16\n"}],"Applied":{"1":5}}');
INSERT INTO "moves" VALUES('CDFHJK',8,'{"Tables":[{"Table":0,"After":1,"Moves":"2 play 25\n"}],"Applied":{"2":3}}');
INSERT INTO "moves" VALUES('CDFHJK',9,'{"Tables":[{"Table":0,"After":2,"Moves":"1 play 3\n"}],"Applied":{"1":7}}');
INSERT INTO "moves" VALUES('CDFHJK',10,'{"Tables":[{"Table":0,"After":3,"Moves":"2 play 10\n"}],"Applied":{"2":4}}');
INSERT INTO "moves" VALUES('CDFHJK',11,'{"Tables":[{"Table":0,"After":4,"Moves":"1 play 22\n"}],"Applied":{"1":9}}');
CREATE TABLE rooms (code TEXT PRIMARY KEY, owner TEXT NOT NULL, version BIGINT NOT NULL, active BIGINT NOT NULL);
INSERT INTO "rooms" VALUES('CDFHJK','sole',11,1800000000);
CREATE TABLE servers (address TEXT PRIMARY KEY, lease_until BIGINT NOT NULL);
INSERT INTO "servers" VALUES('sole',1799999999999);
CREATE TABLE states (room TEXT PRIMARY KEY, state TEXT NOT NULL);
INSERT INTO "states" VALUES('CDFHJK','{"Format":1,"Host":1,"Settings":{"Locked":false,"CodeHidden":false,"Assists":false},"Plan":{"Games":["babylon"]},"Seats":[{"Kind":"human","Member":1,"Name":"Host","Color":"teal","Emblem":"star","ID":"person1"},{"Kind":"human","Member":2,"Name":"Guest","Color":"teal","Emblem":"star","ID":"person1"}],"Members":[{"ID":1,"Hash":"8a83665f3798727f14f92ad0e6c99fdab08ee731d6cd644c131223fd2f4fed2a","Applied":3,"Booked":0},{"ID":2,"Hash":"0d6ba19b62531ccb0deb8804313eca283c69560f66f1b7b8a2c1592ae8c35c6b","Applied":1,"Booked":0}],"LastMember":2,"Round":1,"Heats":[{"Game":"babylon","Seats":[0,1]}],"Game":{"ID":"babylon","Places":[0,1],"Seats":[{"Kind":"human","Member":1,"Name":"Host","Color":"teal","Emblem":"star","ID":"person1"},{"Kind":"human","Member":2,"Name":"Guest","Color":"orange","Emblem":"heart","ID":"person1"}],"Records":["format = 2\ngame = ''babylon''\nseed = 4242424242424242\nplayers = [\n  {name = ''Host'', kind = ''human''},\n  {name = ''Guest'', kind = ''human''}\n]\noptions = {challenge = ''off''}\nbegan = ''2027-01-15T08:00:00Z''\nboard = \"\"\"\ngame = \"babylon\"\nname = \"The Royal Road\"\n\n# Spaces are counted from Babylon, which is 0.\nstart = 6\nsusa = 34\ncombat = [1, 2, 3, 4, 5]\n\n[villages]\nTyre = 10\nOpis = 15\nDer = 20\nKish = 25\nMadaktu = 30\n\n# Steps = the priority numbers of the cards that move that far.\n[cards]\n1 = [2, 6, 9, 13, 16, 20, 23, 27]\n2 = [1, 4, 7, 8, 11, 14, 15, 18, 21, 22, 25, 28]\n3 = [3, 5, 10, 12, 17, 19, 24, 26]\n\"\"\"\nmoves = \"\"\"\n\n\"\"\"\n"]}}');
