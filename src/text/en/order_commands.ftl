### feature = "club"

about_members_only = Let only members play, watch and read. Others can ask to be admitted
about_club_admit = Make an account a member
about_club_organiser = Let an account run events, and admit, mute or remove people
about_club_remove_role = Take that away again
about_club_say = Tell everyone who is connected, and each login until you say something else
about_club_say_text = The message. An empty one takes the last away
about_club_log = List what you and the organisers have done last
# (is_empty: bool)
club_said = { $is_empty ->
    [true] There is no message of the day now
   *[false] That is the message of the day now
}
club_applicant = asks to be admitted
club_bad_date = A date is written as in 2027-01-31.
# (fault: &str)
club_database_fault-busy = another program is using this database. Try again
club_database_fault-disk = the disk is full, or failing
club_database_fault-access = this file is missing, or you may not use it and its folder
club_database_fault-damaged = this is not a club's database, or it is damaged
